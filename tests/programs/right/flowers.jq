(split("\n") | .[:-1] | map(explode)) as $garden
| def flower($row; $col): $row >= 0 and $col >= 0 and $garden[$row][$col] == 42;
  def mark($row; $col):
    ([flower($row + (-1, 0, 1); $col + (-1, 0, 1)) | select(.)] | length) as $count
    | if flower($row; $col) then "*" elif $count == 0 then "." else "\($count)" end;
  [range($garden | length) as $row | [mark($row; range($garden[$row] | length))] | join("")]
