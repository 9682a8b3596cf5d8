<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.arcferry.Arcferry</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Arcferry</name>
  <summary>Move each day's records and scans into the archive</summary>
  <summary xml:lang="zh_CN">把每天的业务记录和扫描件导入档案库</summary>
  <description>
    <p>Arcferry extracts, packs, sends, checks, maps and loads a housing-fund centre's records and their scanned papers,
      whole or not at all. It also syncs tables, loads spreadsheets, audits the archive and tiers its storage.</p>
    <p xml:lang="zh_CN">Arcferry 对住房公积金中心的业务记录及其扫描件进行抽取、打包、传输、校验、映射和装载，要么全部入库，要么全不入库。它还可以同步数据表、装载电子表格、对档案进行四性检测和分级存储。</p>
  </description>
  <launchable type="desktop-id">org.arcferry.Arcferry.desktop</launchable>
  <provides>
    <binary>arcferry</binary>
    <binary>arcferry-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
