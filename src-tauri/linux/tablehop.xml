<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tablehop">
    <comment>Tablehop event</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="tablehop"/>
    <glob pattern="*.tablehop"/>
    <magic priority="60"><match type="string" offset="68" value="THOP"/></magic>
  </mime-type>
</mime-info>
