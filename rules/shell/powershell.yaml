# Each cmdlet as the POSIX command that does the same. A slot takes the parameter of its name, else the next operand.
cmdlets:
  set-location: cd {path}
  push-location: pushd {path}
  pop-location: popd
  get-location: pwd
  get-content: cat {path}
  get-childitem: ls {path}
  test-path: test -e {path}
  select-string: grep -e {pattern} {path}
  select-object: tail
  sort-object: sort
  measure-object: wc
  out-string: cat
  out-null: cat >/dev/null
  write-output: echo {rest}
  write-host: echo {rest}
  set-content: tee {path} <<< {value} >/dev/null
  add-content: tee {path} -a <<< {value} >/dev/null
  out-file: tee {path} >/dev/null
  tee-object: tee {path}
  new-item: touch {path}
  clear-content: truncate {path}
  remove-item: rm {path}
  move-item: mv {path} {destination}
  copy-item: cp {path} {destination}
  start-sleep: sleep {seconds}
  stop-process: kill {id}

aliases:
  {sl: set-location, chdir: set-location, gc: get-content, type: get-content, gci: get-childitem, dir: get-childitem,
   sls: select-string, select: select-object, del: remove-item, ri: remove-item, rm: remove-item, move: move-item,
   mv: move-item, copy: copy-item, cp: copy-item, ni: new-item, cat: get-content, ls: get-childitem}

# Parameters that take a value.
valued:
  [-path, -literalpath, -filepath, -destination, -value, -pattern, -encoding, -itemtype, -filter, -include, -exclude,
   -first, -last, -skip, -tail, -totalcount, -context, -depth, -erroraction, -ea, -foregroundcolor, -seconds, -id, -name]

# Any other cmdlet that starts like this only looks.
looking_verbs: [get-, where, format-, foreach-, "%", "?", convertto-, convertfrom-, resolve-, join-, split-, compare-, group-, write-]
