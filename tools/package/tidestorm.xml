<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tidestorm-replay">
    <comment>Tidestorm replay</comment>
    <icon name="tidestorm"/>
    <glob pattern="*.replay" weight="40"/>
    <magic priority="60">
      <match type="string" offset="0" value="\x89TSR\r\n\x1a\n"/>
    </magic>
  </mime-type>
</mime-info>
