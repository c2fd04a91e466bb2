"""The store of audited runs, and trust over them."""
