<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pickglass-project">
    <comment>Pickglass project</comment>
    <comment xml:lang="de">Pickglass-Projekt</comment>
    <comment xml:lang="zh_CN">Pickglass 项目</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="pickglass"/>
    <glob pattern="*.pickglass"/>
  </mime-type>
</mime-info>
