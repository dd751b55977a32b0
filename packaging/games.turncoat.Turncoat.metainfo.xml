<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.turncoat.Turncoat</id>
  <name>Turncoat</name>
  <summary>Themed, animated Reversi</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Trap your rival's discs between two of your own, and watch them change sides. Play a friend or eight levels of
      computer, on boards from 4×4 to 16×16.
    </p>
    <p>
      Choose a skin, or make one from two pictures of your own. Go over a finished game to see where it turned, and
      exchange games with other programs.
    </p>
  </description>
  <launchable type="desktop-id">turncoat.desktop</launchable>
  <provides>
    <binary>turncoat</binary>
    <binary>turncoat-cli</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
