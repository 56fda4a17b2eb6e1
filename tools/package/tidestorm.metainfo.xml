<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.tidestorm.Tidestorm</id>
  <name>Tidestorm</name>
  <summary>Outlast a horde that flows like water, or fly a neon twin-stick shooter</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Tidestorm holds two games. In Ember Tide one light stands against up to 100,000 foes, who surge,
      pile up and burn like a tide. Prism Storm is a twin-stick shooter on a warping grid, with a
      campaign of thirty levels.
    </p>
    <p>
      Up to four people play together, on a couch or online. Every run is a replay that can be watched,
      raced as a ghost or saved as a clip, and every number is in a table that mods can change.
    </p>
  </description>
  <launchable type="desktop-id">tidestorm.desktop</launchable>
  <provides>
    <binary>tidestorm</binary>
    <mediatype>application/x-tidestorm-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
</component>
