# Words that name another way to run a check. A claim that uses one is about the runs that show it.
variants:
  only: docker podman race e2e asan ubsan tsan valgrind miri  # no other run stands in for these
  preferred: release production strict  # as options, where some run has them
images: docker podman buildah nerdctl kaniko image container  # in a command that builds a container image
