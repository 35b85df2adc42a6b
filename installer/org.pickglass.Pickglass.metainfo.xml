<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.pickglass.Pickglass</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Pickglass</name>
  <summary>Workbench for textile laboratories</summary>
  <description>
    <p>
      Pickglass grades pilling, finds defects, cuts motifs out of hyperspectral cubes, and turns a photograph of
      knitting into a stitch chart. A technician checks and corrects each result, and issues the report.
    </p>
  </description>
  <launchable type="desktop-id">org.pickglass.Pickglass.desktop</launchable>
  <provides>
    <binary>pickglass</binary>
    <binary>pickglass-cli</binary>
    <mediatype>application/x-pickglass-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
