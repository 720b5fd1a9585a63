<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>io.regency_whist.RegencyWhist</id>
  <name>Regency Whist</name>
  <summary>Play whist with Jane Austen's characters</summary>
  <summary xml:lang="de">Whist mit Jane Austens Figuren spielen</summary>
  <summary xml:lang="es">Juegue al whist con los personajes de Jane Austen</summary>
  <summary xml:lang="fr">Jouez au whist avec les personnages de Jane Austen</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Regency Whist maintainers</developer_name>
  <description>
    <p>
      Classic partnership whist, and German, knock-out and nomination whist for two to seven. Nine of Austen's
      characters each play in their own way, and none of them peeks.
    </p>
    <p>
      Play by keyboard, gamepad, mouse, touch or phone, or by ear. There are lessons, puzzles, a story and a coach that
      explains your mistakes.
    </p>
  </description>
  <launchable type="desktop-id">regency-whist.desktop</launchable>
  <provides>
    <binary>whist</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$day"/>
  </releases>
</component>
