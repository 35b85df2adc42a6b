<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Text</name>
    <message>
        <source>Confirmed</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Not confirmed</source>
        <translation>Nicht bestätigt</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Not inspected</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Confirmed by</source>
        <translation>Bestätigt von</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Inspected</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Defects in the specimen</source>
        <translation>Fehler in der Messprobe</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Reviewed by</source>
        <translation>Gesichtet von</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Length (mm)</source>
        <translation>Länge (mm)</translation>
    </message>
    <message>
        <source>Width (mm)</source>
        <translation>Breite (mm)</translation>
    </message>
    <message>
        <source>From left (mm)</source>
        <translation>Von links (mm)</translation>
    </message>
    <message>
        <source>From top (mm)</source>
        <translation>Von oben (mm)</translation>
    </message>
    <message>
        <source>Area (mm²)</source>
        <translation>Fläche (mm²)</translation>
    </message>
    <message>
        <source>Length (px)</source>
        <translation>Länge (px)</translation>
    </message>
    <message>
        <source>Width (px)</source>
        <translation>Breite (px)</translation>
    </message>
    <message>
        <source>From left (px)</source>
        <translation>Von links (px)</translation>
    </message>
    <message>
        <source>From top (px)</source>
        <translation>Von oben (px)</translation>
    </message>
    <message>
        <source>Gingham, thick bar</source>
        <translation>Vichykaro, Dichtstelle</translation>
    </message>
    <message>
        <source>Houndstooth, hole</source>
        <translation>Hahnentritt, Loch</translation>
    </message>
    <message>
        <source>Stripes, stain</source>
        <translation>Streifen, Fleck</translation>
    </message>
    <message>
        <source>Twill, broken end</source>
        <translation>Köper, Kettfadenbruch</translation>
    </message>
    <message>
        <source>Dots, knot</source>
        <translation>Tupfen, Knoten</translation>
    </message>
    <message>
        <source>Twill, dye spot</source>
        <translation>Köper, Farbfleck</translation>
    </message>
    <message>
        <source>Gingham, sound</source>
        <translation>Vichykaro, fehlerfrei</translation>
    </message>
    <message>
        <source>%1 ✓</source>
        <translation>%1 ✓</translation>
    </message>
    <message>
        <source>%1 ✕</source>
        <translation>%1 ✕</translation>
    </message>
    <message>
        <source>Strength 0</source>
        <translation>Stärke 0</translation>
    </message>
    <message>
        <source>3+</source>
        <translation>3+</translation>
    </message>
    <message>
        <source>Not reviewed</source>
        <translation>Nicht gesichtet</translation>
    </message>
    <message>
        <source>Defect</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>Stain</source>
        <translation>Fleck</translation>
    </message>
    <message>
        <source>Warp fault</source>
        <translation>Kettfehler</translation>
    </message>
    <message>
        <source>Weft fault</source>
        <translation>Schussfehler</translation>
    </message>
    <message>
        <source>Knot or slub</source>
        <translation>Knoten oder Dickstelle</translation>
    </message>
    <message>
        <source>Dye or print fault</source>
        <translation>Färbe- oder Druckfehler</translation>
    </message>
    <message>
        <source>2 points up to 25 mm, and 4 above</source>
        <translation>2 Punkte bis 25 mm, darüber 4</translation>
    </message>
    <message>
        <source>2 points up to 1 inch, and 4 above</source>
        <translation>2 Punkte bis 1 Zoll, darüber 4</translation>
    </message>
    <message>
        <source>Always 4 points</source>
        <translation>Immer 4 Punkte</translation>
    </message>
    <message>
        <source>Grading</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Four-point system: 1 point up to 75 mm, 2 to 150 mm, 3 to 230 mm, 4 above; at most 4 in a running metre</source>
        <translation>Vier-Punkte-System: 1 Punkt bis 75 mm, 2 Punkte bis 150 mm, 3 Punkte bis 230 mm, darüber 4; höchstens 4 je laufenden Meter</translation>
    </message>
    <message>
        <source>Four-point system: 1 point up to 3 inches, 2 to 6, 3 to 9, 4 above; at most 4 in a running yard</source>
        <translation>Vier-Punkte-System: 1 Punkt bis 3 Zoll, 2 Punkte bis 6 Zoll, 3 Punkte bis 9 Zoll, darüber 4; höchstens 4 je laufendes Yard</translation>
    </message>
    <message>
        <source>Running flaws</source>
        <translation>Laufende Fehler</translation>
    </message>
    <message>
        <source>Each metre of the flaw, from its start, scores by itself</source>
        <translation>Jeder Meter des Fehlers zählt einzeln, von seinem Anfang an</translation>
    </message>
    <message>
        <source>Each yard of the flaw, from its start, scores by itself</source>
        <translation>Jedes Yard des Fehlers zählt einzeln, von seinem Anfang an</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Löcher</translation>
    </message>
    <message>
        <source>Photographs</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s), overlapping by %L1 mm</source>
        <translation>
            <numerusform>%n Aufnahme, Überlappung %L1 mm</numerusform>
            <numerusform>%n Aufnahmen, Überlappung %L1 mm</numerusform>
        </translation>
    </message>
    <message>
        <source>By eye</source>
        <translation>Visuell</translation>
    </message>
    <message>
        <source>The cloth outside the frames</source>
        <translation>Die Ware außerhalb der Aufnahmen</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>The roll from above, not to scale across. Yellow stretches were not inspected. A hollow mark&apos;s place across the roll was not logged. The row of points shows what counts, after the limit of four.</source>
        <translation>Die Rolle von oben, in der Breite nicht maßstäblich. Gelbe Strecken wurden nicht geprüft. Bei hohlen Marken wurde die Lage in der Breite nicht eingetragen. Die Punktezeile zeigt, was nach der Begrenzung auf vier zählt.</translation>
    </message>
    <message>
        <source>Counted, after the limit of four</source>
        <translation>Gezählt, nach der Begrenzung auf vier</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>At, m</source>
        <translation>Bei, m</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Frames without a confirmed result</source>
        <translation>Aufnahmen ohne bestätigtes Ergebnis</translation>
    </message>
    <message>
        <source>Frame %1, from %2 m: %3</source>
        <translation>Aufnahme %1, ab %2 m: %3</translation>
    </message>
    <message>
        <source>Roll Inspection Report</source>
        <translation>Prüfbericht Warenschau</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>%1: %2 m long, %3 mm usable width</source>
        <translation>%1: %2 m lang, %3 mm Nutzbreite</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Frames with defects, each with its own numbers</source>
        <translation>Aufnahmen mit Fehlern, jede eigens nummeriert</translation>
    </message>
    <message>
        <source>Not inspected: no readable photograph</source>
        <translation>Nicht geprüft: kein lesbares Foto</translation>
    </message>
    <message>
        <source>Not inspected: removed from the project</source>
        <translation>Nicht geprüft: aus dem Projekt entfernt</translation>
    </message>
    <message>
        <source>Not inspected: it has no scale</source>
        <translation>Nicht geprüft: kein Maßstab</translation>
    </message>
    <message>
        <source>Not inspected: no up-to-date result</source>
        <translation>Nicht geprüft: kein aktuelles Ergebnis</translation>
    </message>
    <message>
        <source>Not inspected: check the photograph</source>
        <translation>Nicht geprüft: Foto kontrollieren</translation>
    </message>
    <message>
        <source>Confirmed clean</source>
        <translation>Als fehlerfrei bestätigt</translation>
    </message>
    <message numerus="yes">
        <source>Confirmed with %n defect(s)</source>
        <translation>
            <numerusform>Bestätigt mit %n Fehler</numerusform>
            <numerusform>Bestätigt mit %n Fehlern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) to review</source>
        <translation>
            <numerusform>%n Befund zu sichten</numerusform>
            <numerusform>%n Befunde zu sichten</numerusform>
        </translation>
    </message>
    <message>
        <source>To be confirmed</source>
        <translation>Zu bestätigen</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>Nicht bewertet</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Nicht bestanden</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Unvollständig</translation>
    </message>
    <message>
        <source>No limit agreed</source>
        <translation>Kein Grenzwert vereinbart</translation>
    </message>
    <message>
        <source>%1: %2 points %3</source>
        <translation>%1: %2 Punkte %3</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) on %1 of %2 m inspected.</source>
        <translation>
            <numerusform>%n Punkt; geprüft wurden %1 von %2 m.</numerusform>
            <numerusform>%n Punkte; geprüft wurden %1 von %2 m.</numerusform>
        </translation>
    </message>
    <message>
        <source>The buyer&apos;s limit is %L1.</source>
        <translation>Der Grenzwert des Abnehmers ist %L1.</translation>
    </message>
    <message>
        <source>Not inspected: %1.</source>
        <translation>Nicht geprüft: %1.</translation>
    </message>
    <message>
        <source>The frames span only %L1 of the %L2 mm usable width.</source>
        <translation>Die Aufnahmen erfassen nur %L1 von %L2 mm Nutzbreite.</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) not yet confirmed; only reviewed defects score.</source>
        <translation>
            <numerusform>%n Aufnahme noch nicht bestätigt; nur gesichtete Fehler zählen.</numerusform>
            <numerusform>%n Aufnahmen noch nicht bestätigt; nur gesichtete Fehler zählen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 mm at %2 m</source>
        <translation>%1 mm bei %2 m</translation>
    </message>
    <message>
        <source>%1 to %2 m</source>
        <translation>%1 bis %2 m</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>From edge, mm</source>
        <translation>Ab Kante, mm</translation>
    </message>
    <message>
        <source>Size, mm</source>
        <translation>Größe, mm</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Seen in</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Aufnahme %1</translation>
    </message>
    <message>
        <source>Frames %1 to %2</source>
        <translation>Aufnahmen %1 bis %2</translation>
    </message>
    <message>
        <source>No defects</source>
        <translation>Keine Fehler</translation>
    </message>
    <message numerus="yes">
        <source>%n defect(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Every result was reviewed and confirmed by a person.</source>
        <translation>Jedes Ergebnis wurde von einer Person gesichtet und bestätigt.</translation>
    </message>
    <message>
        <source>Provisional: %1 of %2 inspected, %3 confirmed.</source>
        <translation>Vorläufig: %1 von %2 geprüft, %3 bestätigt.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n specimen(s)</source>
        <translation>
            <numerusform>%1 von %n Messprobe</numerusform>
            <numerusform>%1 von %n Messproben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No defects in %n specimen(s)</source>
        <translation>
            <numerusform>Keine Fehler in %n Messprobe</numerusform>
            <numerusform>Keine Fehler in %n Messproben</numerusform>
        </translation>
    </message>
    <message>
        <source>Specimen</source>
        <translation>Messprobe</translation>
    </message>
    <message>
        <source>Area photographed</source>
        <translation>Fotografierte Fläche</translation>
    </message>
    <message>
        <source>“%1” has no up-to-date result.</source>
        <translation>„%1“ hat kein aktuelles Ergebnis.</translation>
    </message>
    <message>
        <source>“%1” is not confirmed.</source>
        <translation>„%1“ ist nicht bestätigt.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Inspection</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Image analysis by Pickglass %1, with a person&apos;s review</source>
        <translation>Bildanalyse mit Pickglass %1, von einer Person gesichtet</translation>
    </message>
    <message>
        <source>%1 (for %2)</source>
        <translation>%1 (für %2)</translation>
    </message>
    <message>
        <source>Outlines from an earlier run</source>
        <translation>Umrisse aus einem früheren Lauf</translation>
    </message>
    <message>
        <source>Date of test</source>
        <translation>Prüfdatum</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Prüfer</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>From left</source>
        <translation>Von links</translation>
    </message>
    <message>
        <source>From top</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Sichtung</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Defect Inspection Report</source>
        <translation>Prüfbericht Warenfehler</translation>
    </message>
    <message>
        <source>Specimens</source>
        <translation>Messproben</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Yarn %1</source>
        <translation>Garn %1</translation>
    </message>
    <message>
        <source>%1, seen from the face. Course 1 is knitted first; wales count from the left.</source>
        <translation>%1, von der rechten Warenseite gesehen. Reihe 1 wird zuerst gestrickt; die Stäbchen zählen von links.</translation>
    </message>
    <message>
        <source>Pickglass %1</source>
        <translation>Pickglass %1</translation>
    </message>
    <message>
        <source>An SVG holds up to %L1 stitches. Export this chart as a PDF.</source>
        <translation>Ein SVG fasst bis zu %L1 Maschen. Exportieren Sie diese Patrone als PDF.</translation>
    </message>
    <message>
        <source>Knitting chart</source>
        <translation>Strickpatrone</translation>
    </message>
    <message>
        <source>Stitches</source>
        <translation>Maschen</translation>
    </message>
    <message>
        <source>%1 wales × %2 courses</source>
        <translation>%1 Stäbchen × %2 Reihen</translation>
    </message>
    <message>
        <source>In 10 cm</source>
        <translation>Auf 10 cm</translation>
    </message>
    <message>
        <source>%L1 wales, %L2 courses</source>
        <translation>%L1 Stäbchen, %L2 Reihen</translation>
    </message>
    <message>
        <source>Yarns</source>
        <translation>Garne</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Patrone</translation>
    </message>
    <message>
        <source>As the machine read it</source>
        <translation>Wie automatisch erkannt</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Ohne Erkennung</translation>
    </message>
    <message>
        <source>%1 of %2 confirmed</source>
        <translation>%1 von %2 bestätigt</translation>
    </message>
    <message>
        <source>Edited, not confirmed</source>
        <translation>Bearbeitet, nicht bestätigt</translation>
    </message>
    <message>
        <source>Doubtful cells: %1</source>
        <translation>Unsichere Zellen: %1</translation>
    </message>
    <message>
        <source>Knitting Chart Report</source>
        <translation>Prüfbericht Strickpatrone</translation>
    </message>
    <message>
        <source>“%1” has no up-to-date chart. Read it first, or leave it out.</source>
        <translation>„%1“ hat keine aktuelle Patrone. Starten Sie zuerst die Erkennung, oder lassen Sie die Messprobe weg.</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>Flächenfehler</translation>
    </message>
    <message>
        <source>Wales</source>
        <translation>Stäbchen</translation>
    </message>
    <message>
        <source>Courses</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Wales in 10 cm</source>
        <translation>Stäbchen auf 10 cm</translation>
    </message>
    <message>
        <source>Courses in 10 cm</source>
        <translation>Reihen auf 10 cm</translation>
    </message>
    <message>
        <source>Doubtful cells</source>
        <translation>Unsichere Zellen</translation>
    </message>
    <message>
        <source>Guessed cells</source>
        <translation>Vermutete Zellen</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 Zellen</translation>
    </message>
    <message>
        <source>Knit, cables</source>
        <translation>Gestrick, Zöpfe</translation>
    </message>
    <message>
        <source>Knit, eyelets</source>
        <translation>Gestrick, Lochmuster</translation>
    </message>
    <message>
        <source>Knit, basket weave</source>
        <translation>Gestrick, Korbmuster</translation>
    </message>
    <message>
        <source>Knit, two yarns</source>
        <translation>Gestrick, zwei Garne</translation>
    </message>
    <message>
        <source>No regular stitches could be counted. Enter the wales and courses.</source>
        <translation>Es ließen sich keine regelmäßigen Maschen zählen. Geben Sie Stäbchen und Reihen ein.</translation>
    </message>
    <message>
        <source>No regular stitches could be counted. Mark the corners of a patch.</source>
        <translation>Es ließen sich keine regelmäßigen Maschen zählen. Setzen Sie die Ecken eines Ausschnitts.</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modell: %1</translation>
    </message>
    <message>
        <source>Completion model: %1</source>
        <translation>Ergänzungsmodell: %1</translation>
    </message>
    <message>
        <source>Patch %1</source>
        <translation>Ausschnitt %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Crossing, bed or distance is guessed</source>
        <translation>Kreuzung, Nadelbett oder Versatz ist vermutet</translation>
    </message>
    <message>
        <source>Read with under %1 % confidence</source>
        <translation>Mit unter %1 % Sicherheit erkannt</translation>
    </message>
    <message>
        <source>Repaired to obey the syntax</source>
        <translation>Gemäß der Syntax repariert</translation>
    </message>
    <message>
        <source>Breaks the syntax</source>
        <translation>Verletzt die Syntax</translation>
    </message>
    <message>
        <source>Exporting to “%1”</source>
        <translation>Export nach „%1“</translation>
    </message>
    <message>
        <source>This specimen has no truth yet. Under Annotate, start from the result and correct it.</source>
        <translation>Diese Messprobe hat noch keine Sollmaske. Gehen Sie unter „Markieren“ vom Ergebnis aus und korrigieren Sie es.</translation>
    </message>
    <message>
        <source>There is a cube of this name already, and Pickglass never writes over one. Choose another name.</source>
        <translation>Ein Datenwürfel dieses Namens existiert bereits, und Pickglass überschreibt nie einen. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Writing the cube</source>
        <translation>Datenwürfel wird geschrieben</translation>
    </message>
    <message>
        <source>Motif</source>
        <translation>Motiv</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Bemerkung</translation>
    </message>
    <message>
        <source>Cut off by the frame</source>
        <translation>Vom Bildrand angeschnitten</translation>
    </message>
    <message>
        <source>Bands used</source>
        <translation>Verwendete Bänder</translation>
    </message>
    <message numerus="yes">
        <source>%n motif(s) kept</source>
        <translation>
            <numerusform>%n Motiv behalten</numerusform>
            <numerusform>%n Motive behalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Of %1 found.</source>
        <translation>Von %1 gefundenen.</translation>
    </message>
    <message>
        <source>None is kept.</source>
        <translation>Keines wurde behalten.</translation>
    </message>
    <message>
        <source>Motif Report</source>
        <translation>Prüfbericht Motive</translation>
    </message>
    <message>
        <source>“%1” has no up-to-date result. Cut its motifs first, or leave it out.</source>
        <translation>„%1“ hat kein aktuelles Ergebnis. Stellen Sie zuerst die Motive frei, oder lassen Sie die Messprobe weg.</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Angeschnitten</translation>
    </message>
    <message>
        <source>Left (px)</source>
        <translation>Links (px)</translation>
    </message>
    <message>
        <source>Top (px)</source>
        <translation>Oben (px)</translation>
    </message>
    <message>
        <source>Height (px)</source>
        <translation>Höhe (px)</translation>
    </message>
    <message>
        <source>Height (mm)</source>
        <translation>Höhe (mm)</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Demo: blue twill</source>
        <translation>Demo: blauer Köper</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Disc of %L1 mm</source>
        <translation>Ronde mit %L1 mm</translation>
    </message>
    <message>
        <source>Photograph</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Ware</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Prüfreihe</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Specimen number</source>
        <translation>Messproben-Nr.</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Observer</source>
        <translation>Beurteiler</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Judged on</source>
        <translation>Grundlage</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>Blind</translation>
    </message>
    <message>
        <source>Graded</source>
        <translation>Bewertet</translation>
    </message>
    <message>
        <source>Amended from</source>
        <translation>Note vor Berichtigung</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Suggested pilling grade</source>
        <translation>Notenvorschlag Pillbildung</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Unsicherheit</translation>
    </message>
    <message>
        <source>Grader</source>
        <translation>Notenmodell</translation>
    </message>
    <message>
        <source>Doubts</source>
        <translation>Vorbehalte</translation>
    </message>
    <message>
        <source>Pills</source>
        <translation>Pills</translation>
    </message>
    <message>
        <source>Pills per cm²</source>
        <translation>Pills je cm²</translation>
    </message>
    <message>
        <source>Covered (%)</source>
        <translation>Bedeckt (%)</translation>
    </message>
    <message>
        <source>Median diameter (mm)</source>
        <translation>Mediandurchmesser (mm)</translation>
    </message>
    <message>
        <source>Contrast (%)</source>
        <translation>Kontrast (%)</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Kein Urteil</translation>
    </message>
    <message>
        <source>The buyer&apos;s minimum applies at %1, which is no stage of this session.</source>
        <translation>Die Mindestnote des Abnehmers gilt bei %1; das ist keine Stufe dieser Prüfreihe.</translation>
    </message>
    <message>
        <source>No verdict yet</source>
        <translation>Noch kein Urteil</translation>
    </message>
    <message>
        <source>Pilling grades are missing at %1.</source>
        <translation>Bei %1 fehlen Noten für die Pillbildung.</translation>
    </message>
    <message>
        <source>Pilling grade %1 at %2</source>
        <translation>Pillnote %1 bei %2</translation>
    </message>
    <message>
        <source>No buyer&apos;s minimum is recorded for the sample, so there is no verdict.</source>
        <translation>Für die Probe ist keine Mindestnote des Abnehmers erfasst, daher gibt es kein Urteil.</translation>
    </message>
    <message>
        <source>Pass: pilling grade %1 at %2</source>
        <translation>Bestanden: Pillnote %1 bei %2</translation>
    </message>
    <message>
        <source>Fail: pilling grade %1 at %2</source>
        <translation>Nicht bestanden: Pillnote %1 bei %2</translation>
    </message>
    <message>
        <source>The buyer&apos;s minimum is %1 at %2.</source>
        <translation>Die Mindestnote des Abnehmers ist %1 bei %2.</translation>
    </message>
    <message>
        <source>The buyer&apos;s minimum is %1. It names no stage, so the worst stage decides.</source>
        <translation>Die Mindestnote des Abnehmers ist %1. Da keine Stufe genannt ist, entscheidet die schlechteste.</translation>
    </message>
    <message>
        <source>%1 (photograph)</source>
        <translation>%1 (Foto)</translation>
    </message>
    <message>
        <source>%1 (cloth)</source>
        <translation>%1 (Ware)</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Mean gap</source>
        <translation>Mittl. Abw.</translation>
    </message>
    <message>
        <source>Within ½</source>
        <translation>Bis ½</translation>
    </message>
    <message>
        <source>%1: %2 and %3</source>
        <translation>%1: %2 und %3</translation>
    </message>
    <message>
        <source>%1 and the machine</source>
        <translation>%1 und die Software</translation>
    </message>
    <message>
        <source>Grade of</source>
        <translation>Note für</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Durch</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>%1, assessed visually</source>
        <translation>%1, visuell beurteilt</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Observers</source>
        <translation>Beurteiler</translation>
    </message>
    <message>
        <source>Graded on</source>
        <translation>Bewertet am</translation>
    </message>
    <message>
        <source>Scale of grades</source>
        <translation>Notenskala</translation>
    </message>
    <message>
        <source>5 is no change and 1 is severe. 3-4 lies between 3 and 4.</source>
        <translation>5 bedeutet keine, 1 starke Veränderung. 3-4 liegt zwischen 3 und 4.</translation>
    </message>
    <message>
        <source>Averaging</source>
        <translation>Mittelung</translation>
    </message>
    <message>
        <source>Over specimens and observers, then to the nearest half grade; a tie goes to the worse. The mean is in brackets.</source>
        <translation>Über Messproben und Beurteiler, dann auf die nächste halbe Note gerundet, bei gleichem Abstand auf die schlechtere. Der Mittelwert steht in Klammern.</translation>
    </message>
    <message>
        <source>Covered, %</source>
        <translation>Bedeckt, %</translation>
    </message>
    <message>
        <source>Suggestion</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Measured on the photographs, for information</source>
        <translation>An den Fotos gemessen, zur Information</translation>
    </message>
    <message>
        <source>Single grades, and what was judged</source>
        <translation>Einzelnoten und ihre Grundlage</translation>
    </message>
    <message>
        <source>Amendments</source>
        <translation>Berichtigungen</translation>
    </message>
    <message>
        <source>Of the grades that were given without sight of any other opinion, before any amendment.</source>
        <translation>Aus den Noten, die ohne Kenntnis anderer Einschätzungen vergeben wurden, vor jeder Berichtigung.</translation>
    </message>
    <message>
        <source>Pilling Test Report</source>
        <translation>Prüfbericht Pillbildung</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>Ware</translation>
    </message>
    <message numerus="yes">
        <source>The session lacks %n grade(s).</source>
        <translation>
            <numerusform>Der Prüfreihe fehlt %n Note.</numerusform>
            <numerusform>Der Prüfreihe fehlen %n Noten.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the same photograph came twice.</source>
        <translation>%1: Dasselbe Foto kam zweimal.</translation>
    </message>
    <message>
        <source>%1: the name does not fit the pattern.</source>
        <translation>%1: Der Name passt nicht zum Muster.</translation>
    </message>
    <message>
        <source>%1: the session has no “%2”.</source>
        <translation>%1: In der Prüfreihe gibt es „%2“ nicht.</translation>
    </message>
    <message>
        <source>%1: another name also says “%2”.</source>
        <translation>%1: Ein anderer Name ergibt ebenfalls „%2“.</translation>
    </message>
    <message>
        <source>%1: “%2” has a photograph already.</source>
        <translation>%1: „%2“ hat bereits ein Foto.</translation>
    </message>
    <message>
        <source>%1: it is in use as “%2” of “%3”. Take it out there first.</source>
        <translation>%1: Es wird als „%2“ von „%3“ verwendet. Nehmen Sie es dort zuerst heraus.</translation>
    </message>
    <message numerus="yes">
        <source>%n photograph(s) did not go into the table:</source>
        <translation>
            <numerusform>%n Foto kam nicht in die Tabelle:</numerusform>
            <numerusform>%n Fotos kamen nicht in die Tabelle:</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no photographs in this folder.</source>
        <translation>Dieser Ordner enthält keine Fotos.</translation>
    </message>
    <message>
        <source>Looking for photographs</source>
        <translation>Fotos werden gesucht</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Kunde</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Auftrag</translation>
    </message>
    <message>
        <source>Lot</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Synthetisch</translation>
    </message>
    <message>
        <source>Exporting the results</source>
        <translation>Ergebnisse werden exportiert</translation>
    </message>
    <message>
        <source>It is in the project as “%1”, with another region or other corrections, so this result does not apply.</source>
        <translation>Es ist als „%1“ mit anderem Bereich oder anderen Korrekturen im Projekt, daher passt dieses Ergebnis nicht.</translation>
    </message>
    <message>
        <source>It holds no result that a project can take.</source>
        <translation>Es enthält kein Ergebnis, das ein Projekt übernehmen kann.</translation>
    </message>
    <message numerus="yes">
        <source>Importing %n result(s)</source>
        <translation>
            <numerusform>%n Ergebnis wird importiert</numerusform>
            <numerusform>%n Ergebnisse werden importiert</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>Klasse %1</translation>
    </message>
    <message>
        <source>Writing the COCO file</source>
        <translation>COCO-Datei wird geschrieben</translation>
    </message>
    <message>
        <source>%1 truth</source>
        <translation>%1 Solldaten</translation>
    </message>
    <message>
        <source>No specimen has a truth yet. Draw or import one first.</source>
        <translation>Noch keine Messprobe hat eine Sollmaske. Zeichnen oder importieren Sie zuerst eine.</translation>
    </message>
    <message>
        <source>The specimen has this mask already, as the version “%1”.</source>
        <translation>Die Messprobe hat diese Maske bereits, als Version „%1“.</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Imported %1</source>
        <translation>Importiert %1</translation>
    </message>
    <message>
        <source>It was added as the version “%1”. The truth stays as it was until you choose this one.</source>
        <translation>Sie wurde als Version „%1“ hinzugefügt. Die bisherige Sollmaske gilt, bis Sie diese wählen.</translation>
    </message>
    <message>
        <source>This mask&apos;s name fits no photograph, or more than one.</source>
        <translation>Der Name dieser Maske passt zu keinem Foto oder zu mehreren.</translation>
    </message>
    <message numerus="yes">
        <source>Importing %n mask(s)</source>
        <translation>
            <numerusform>%n Maske wird importiert</numerusform>
            <numerusform>%n Masken werden importiert</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no masks in this folder.</source>
        <translation>Dieser Ordner enthält keine Masken.</translation>
    </message>
    <message>
        <source>Looking for masks</source>
        <translation>Masken werden gesucht</translation>
    </message>
    <message>
        <source>Pictures (%1);;All files (*)</source>
        <translation>Bilder (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>A report is for one customer, but these specimens belong to %1. Select one customer&apos;s specimens.</source>
        <translation>Ein Bericht gilt für einen Kunden, diese Messproben gehören aber zu %1. Wählen Sie die Messproben eines Kunden.</translation>
    </message>
    <message>
        <source>“%1” belongs to no sample, so it may not be this customer&apos;s. Assign it, or leave it out.</source>
        <translation>„%1“ gehört zu keiner Probe und daher vielleicht nicht zu diesem Kunden. Ordnen Sie die Messprobe zu, oder lassen Sie sie weg.</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>Nicht erfasst</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Includes synthetic pictures, which show no real cloth</source>
        <translation>Enthält synthetische Bilder, die keine echte Ware zeigen</translation>
    </message>
    <message>
        <source>The white panel lies outside the picture.</source>
        <translation>Der Weißstandard liegt außerhalb des Bildes.</translation>
    </message>
    <message>
        <source>Most of the white panel is saturated or invalid, so it cannot serve as white.</source>
        <translation>Der Weißstandard ist größtenteils gesättigt oder ungültig und taugt daher nicht als Weiß.</translation>
    </message>
    <message>
        <source>“%1” is no list of bands. Write their numbers, such as 1-8, 190-204.</source>
        <translation>„%1“ ist keine Liste von Bändern. Schreiben Sie deren Nummern, etwa 1-8, 190-204.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>Interner Fehler: %1</translation>
    </message>
    <message>
        <source>The stored mask is damaged.</source>
        <translation>Die gespeicherte Maske ist beschädigt.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>“%1” is no value for %2: give %3.</source>
        <translation>„%1“ ist kein Wert für %2: Geben Sie %3 an.</translation>
    </message>
    <message>
        <source>This is no picture of a blank card that fills the frame: parts of it are too dark.</source>
        <translation>Dies ist kein formatfüllendes Bild einer leeren Karte: Teile davon sind zu dunkel.</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>%L1 px</source>
        <translation>%L1 px</translation>
    </message>
    <message>
        <source>%1 mm²</source>
        <translation>%1 mm²</translation>
    </message>
    <message>
        <source>%L1 px²</source>
        <translation>%L1 px²</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Punktfehler</translation>
    </message>
    <message>
        <source>Vertical line</source>
        <translation>Senkrechte Linie</translation>
    </message>
    <message>
        <source>Horizontal line</source>
        <translation>Waagerechte Linie</translation>
    </message>
    <message>
        <source>Slanted line</source>
        <translation>Schräge Linie</translation>
    </message>
    <message>
        <source>The picture shows next to no detail. Check the light, the exposure and the focus.</source>
        <translation>Das Bild zeigt kaum Details. Kontrollieren Sie Beleuchtung, Belichtung und Schärfe.</translation>
    </message>
    <message>
        <source>Over a third of the cloth is marked. Its design may not repeat within the picture.</source>
        <translation>Über ein Drittel der Ware ist markiert. Vielleicht wiederholt sich ihr Muster im Bild nicht.</translation>
    </message>
    <message>
        <source>The region to inspect must cover at least %1 × %1 pixels of the picture.</source>
        <translation>Der zu prüfende Bereich muss mindestens %1 × %1 Pixel des Bildes umfassen.</translation>
    </message>
    <message>
        <source>The automatic method is the more accurate. GLCM-JSD is the method that Asha published in 2022.</source>
        <translation>Das automatische Verfahren ist genauer. GLCM-JSD ist das 2022 von Asha publizierte Verfahren.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>GLCM-JSD (published)</source>
        <translation>GLCM-JSD (publiziert)</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Empfindlichkeit</translation>
    </message>
    <message>
        <source>Higher finds fainter defects, and raises more false alarms.</source>
        <translation>Höhere Werte finden schwächere Fehler und geben mehr Fehlalarme.</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Whether to find backdrop and selvedge and leave them out, or to take the whole picture as cloth.</source>
        <translation>Ob Hintergrund und Webkante gesucht und ausgelassen werden oder das ganze Bild als Ware gilt.</translation>
    </message>
    <message>
        <source>Leave out, with selvedge</source>
        <translation>Auslassen, samt Kante</translation>
    </message>
    <message>
        <source>There is none</source>
        <translation>Nicht vorhanden</translation>
    </message>
    <message>
        <source>Period across</source>
        <translation>Periode quer</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>For GLCM-JSD: the width of one repeat.</source>
        <translation>Für GLCM-JSD: die Breite eines Rapports.</translation>
    </message>
    <message>
        <source>Period down</source>
        <translation>Periode längs</translation>
    </message>
    <message>
        <source>For GLCM-JSD: the height of one repeat.</source>
        <translation>Für GLCM-JSD: die Höhe eines Rapports.</translation>
    </message>
    <message>
        <source>Clean-cloth test</source>
        <translation>Fehlerfrei-Test</translation>
    </message>
    <message>
        <source>For GLCM-JSD: a cluster is defective only if it stands apart. Without the test, as in the paper, every cloth has a defect.</source>
        <translation>Für GLCM-JSD: Ein Cluster gilt nur als fehlerhaft, wenn er sich abhebt. Ohne den Test, wie in der Publikation, hat jede Ware einen Fehler.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Off, as in the paper</source>
        <translation>Aus, wie publiziert</translation>
    </message>
    <message>
        <source>Cut height</source>
        <translation>Schnitthöhe</translation>
    </message>
    <message>
        <source>For GLCM-JSD: cuts every tree at this height, and calls all but its largest cluster defective.</source>
        <translation>Für GLCM-JSD: schneidet jeden Baum in dieser Höhe und wertet alle Cluster außer dem größten als fehlerhaft.</translation>
    </message>
    <message>
        <source>A period of %1 pixels does not fit twice into %2 pixels of cloth.</source>
        <translation>Eine Periode von %1 Pixeln passt nicht zweimal in %2 Pixel Ware.</translation>
    </message>
    <message>
        <source>Fewer than four whole repeats lie on the cloth.</source>
        <translation>Auf der Ware liegen weniger als vier ganze Rapporte.</translation>
    </message>
    <message>
        <source>Pixel F1</source>
        <translation>Pixel-F1</translation>
    </message>
    <message>
        <source>Marked in the truth</source>
        <translation>Im Soll markiert</translation>
    </message>
    <message>
        <source>Of these, found</source>
        <translation>Davon gefunden</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>Fehlalarme</translation>
    </message>
    <message>
        <source>Pixel IoU</source>
        <translation>Pixel-IoU</translation>
    </message>
    <message>
        <source>Pixel precision</source>
        <translation>Pixel-Präzision</translation>
    </message>
    <message>
        <source>Pixel recall</source>
        <translation>Pixel-Trefferquote</translation>
    </message>
    <message>
        <source>Pixel accuracy</source>
        <translation>Pixel-Genauigkeit</translation>
    </message>
    <message>
        <source>Block precision</source>
        <translation>Block-Präzision</translation>
    </message>
    <message>
        <source>Block recall</source>
        <translation>Block-Trefferquote</translation>
    </message>
    <message>
        <source>Block accuracy</source>
        <translation>Block-Genauigkeit</translation>
    </message>
    <message>
        <source>Pictures with marks</source>
        <translation>Markierte Bilder</translation>
    </message>
    <message>
        <source>Share with one found</source>
        <translation>Anteil mit Treffer</translation>
    </message>
    <message>
        <source>Clean pictures</source>
        <translation>Fehlerfreie Bilder</translation>
    </message>
    <message>
        <source>Share of these flagged</source>
        <translation>Anteil mit Fehlalarm</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Cells right</source>
        <translation>Richtige Zellen</translation>
    </message>
    <message>
        <source>Right, without the commonest stitch</source>
        <translation>Richtig, ohne häufigste Masche</translation>
    </message>
    <message>
        <source>F1, weighted by cells</source>
        <translation>F1, nach Zellen gewichtet</translation>
    </message>
    <message>
        <source>F1, each stitch alike</source>
        <translation>F1, Maschen gleich gewichtet</translation>
    </message>
    <message>
        <source>This is no chart: a chart has one pixel a stitch, in the colours of the labels.</source>
        <translation>Dies ist keine Patrone: Eine Patrone hat ein Pixel je Masche, in den Farben der Labels.</translation>
    </message>
    <message>
        <source>The file does not say whether its numbers are front labels, complete labels or instructions.</source>
        <translation>Die Datei gibt nicht an, ob ihre Zahlen Frontlabels, Gesamtlabels oder Maschinenbefehle sind.</translation>
    </message>
    <message>
        <source>This is a JPEG, which blurs a chart&apos;s colours. A chart is a PNG or a table.</source>
        <translation>Dies ist ein JPEG, das die Farben einer Patrone verwischt. Eine Patrone ist ein PNG oder eine Tabelle.</translation>
    </message>
    <message>
        <source>The table holds no chart: its cells must be the names or numbers of labels.</source>
        <translation>Die Tabelle enthält keine Patrone: In ihren Zellen müssen Namen oder Nummern von Labels stehen.</translation>
    </message>
    <message>
        <source>Line %1: a course&apos;s number is missing or repeated.</source>
        <translation>Zeile %1: Die Nummer einer Reihe fehlt oder ist doppelt.</translation>
    </message>
    <message>
        <source>Line %1 has %2 stitches, but the chart is %3 wide.</source>
        <translation>Zeile %1 hat %2 Maschen, die Patrone ist aber %3 breit.</translation>
    </message>
    <message>
        <source>Line %1: a yarn&apos;s colour is written like #A03020.</source>
        <translation>Zeile %1: Eine Garnfarbe wird wie #A03020 geschrieben.</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Patrone: %1</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>%1 has no folder “%2”. Photographs go in “images”, and their charts in “labels”.</source>
        <translation>%1 hat keinen Ordner „%2“. Fotos gehören in „images“, ihre Patronen in „labels“.</translation>
    </message>
    <message>
        <source>There are no charts in %1.</source>
        <translation>%1 enthält keine Patronen.</translation>
    </message>
    <message>
        <source>%1 and %2 have the same name up to the first dot. Keep one of them.</source>
        <translation>%1 und %2 heißen bis zum ersten Punkt gleich. Behalten Sie nur eine der Dateien.</translation>
    </message>
    <message>
        <source>The chart %1 has no photograph of the same name.</source>
        <translation>Zur Patrone %1 gibt es kein gleichnamiges Foto.</translation>
    </message>
    <message>
        <source>The photograph %1 has no chart of the same name.</source>
        <translation>Zum Foto %1 gibt es keine gleichnamige Patrone.</translation>
    </message>
    <message>
        <source>A pattern has {specimen} and {stage} once each, as in %1.</source>
        <translation>Ein Muster enthält {specimen} und {stage} je einmal, wie in %1.</translation>
    </message>
    <message>
        <source>rubs</source>
        <translation>Touren</translation>
    </message>
    <message>
        <source>turns</source>
        <translation>Umdrehungen</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>Pilling</source>
        <translation>Pillbildung</translation>
    </message>
    <message>
        <source>Fuzzing</source>
        <translation>Flusigkeit</translation>
    </message>
    <message>
        <source>Matting</source>
        <translation>Verfilzung</translation>
    </message>
    <message>
        <source>Untested</source>
        <translation>Ungeprüft</translation>
    </message>
    <message>
        <source>Untested piece</source>
        <translation>Ungeprüftes Stück</translation>
    </message>
    <message>
        <source>Specimen %1 at %2</source>
        <translation>Messprobe %1 bei %2</translation>
    </message>
    <message>
        <source>“%1” cannot be the next stage. List whole numbers up to %2 in rising order, with a space after each comma.</source>
        <translation>„%1“ kann nicht die nächste Stufe sein. Geben Sie ganze Zahlen bis %2 aufsteigend an, mit einem Leerzeichen nach jedem Komma.</translation>
    </message>
    <message>
        <source>List from 1 to %1 stages.</source>
        <translation>Geben Sie 1 bis %1 Stufen an.</translation>
    </message>
    <message>
        <source>It cannot be written. The disk may be full, or the folder read-only.</source>
        <translation>Die Datei lässt sich nicht schreiben. Der Datenträger ist vielleicht voll oder der Ordner schreibgeschützt.</translation>
    </message>
    <message>
        <source>It is damaged or is no backup: “%1” cannot be read from it.</source>
        <translation>Die Datei ist beschädigt oder keine Sicherung: „%1“ lässt sich daraus nicht lesen.</translation>
    </message>
    <message>
        <source>Both %1 and %2 could be its reference. Keep only the right one in the folder.</source>
        <translation>Sowohl %1 als auch %2 könnte die Referenz sein. Lassen Sie nur die richtige im Ordner.</translation>
    </message>
    <message>
        <source>The data file is missing: there is no %1.raw, .dat, .img or the like beside the header.</source>
        <translation>Die Datendatei fehlt: Neben dem Header liegt kein %1.raw, .dat, .img oder Ähnliches.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>Its ENVI header is missing: there is no %1.hdr beside it.</source>
        <translation>Der ENVI-Header fehlt: Neben der Datei liegt kein %1.hdr.</translation>
    </message>
    <message>
        <source>This folder holds no cube: there is no ENVI header (.hdr) of one in it.</source>
        <translation>Dieser Ordner enthält keinen Datenwürfel: Es liegt kein ENVI-Header (.hdr) eines Würfels darin.</translation>
    </message>
    <message>
        <source>This folder holds %1 cubes. Name the header of each that you want.</source>
        <translation>Dieser Ordner enthält %1 Datenwürfel. Geben Sie von jedem gewünschten den Header an.</translation>
    </message>
    <message>
        <source>This reference has %1 samples and %2 bands, but the cube has %3 and %4.</source>
        <translation>Diese Referenz hat %1 Pixel je Zeile und %2 Bänder, der Datenwürfel aber %3 und %4.</translation>
    </message>
    <message>
        <source>It has a white reference but no dark one, so it cannot be corrected.</source>
        <translation>Der Datenwürfel hat eine Weißreferenz, aber keine Dunkelreferenz, und lässt sich daher nicht korrigieren.</translation>
    </message>
    <message>
        <source>The cube is %1 × %2 pixels; each side must be at least %3.</source>
        <translation>Der Datenwürfel hat %1 × %2 Pixel; jede Seite muss mindestens %3 haben.</translation>
    </message>
    <message>
        <source>It has no usable values: every band or every pixel is bad, saturated or invalid.</source>
        <translation>Der Datenwürfel hat keine brauchbaren Werte: Alle Bänder oder alle Pixel sind defekt, gesättigt oder ungültig.</translation>
    </message>
    <message>
        <source>It has no white reference, so its values are not reflectance. If a white panel is in the scene, mark it.</source>
        <translation>Der Datenwürfel hat keine Weißreferenz, seine Werte sind daher keine Reflexionsgrade. Ist ein Weißstandard im Bild, markieren Sie ihn.</translation>
    </message>
    <message>
        <source>%L1 % of its pixels are saturated.</source>
        <translation>%L1 % der Pixel sind gesättigt.</translation>
    </message>
    <message>
        <source>%L1 % of its pixels are invalid.</source>
        <translation>%L1 % der Pixel sind ungültig.</translation>
    </message>
    <message>
        <source>Bad bands are left out: %1.</source>
        <translation>Defekte Bänder werden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2).</source>
        <translation>%1 lässt sich nicht schreiben (%2).</translation>
    </message>
    <message>
        <source>The data file is cut short: it has %L1 bytes, and the header calls for %L2.</source>
        <translation>Die Datendatei ist unvollständig: Sie hat %L1 Byte, der Header verlangt %L2.</translation>
    </message>
    <message>
        <source>The header does not fit the data file, which has %L1 bytes where it calls for %L2.</source>
        <translation>Der Header passt nicht zur Datendatei: Sie hat %L1 Byte, er verlangt %L2.</translation>
    </message>
    <message>
        <source>The data file cannot be read (%1).</source>
        <translation>Die Datendatei lässt sich nicht lesen (%1).</translation>
    </message>
    <message>
        <source>In the header, “%1” holds “%2”, which is no number.</source>
        <translation>Im Header steht bei „%1“ der Wert „%2“, der keine Zahl ist.</translation>
    </message>
    <message>
        <source>The header does not give “%1” as a whole number above 0.</source>
        <translation>Der Header gibt „%1“ nicht als ganze Zahl über 0 an.</translation>
    </message>
    <message>
        <source>The header has %1 bands, but its “%3” does not list a number for each: it has %2 entries.</source>
        <translation>Der Header hat %1 Bänder, aber „%3“ nennt nicht für jedes eine Zahl: Es sind %2 Einträge.</translation>
    </message>
    <message>
        <source>Its data type %1 is not one of real numbers that Pickglass reads.</source>
        <translation>Der Datentyp %1 gehört nicht zu den reellen Zahlentypen, die Pickglass liest.</translation>
    </message>
    <message>
        <source>The cube is %1 × %2 pixels by %3 bands; the limit is %4 billion values and %5 bands.</source>
        <translation>Der Datenwürfel hat %1 × %2 Pixel und %3 Bänder; die Grenze liegt bei %4 Mrd. Werten und %5 Bändern.</translation>
    </message>
    <message>
        <source>The header does not give “interleave” as BSQ, BIL or BIP, so the order of its values is unknown.</source>
        <translation>Der Header gibt „interleave“ nicht als BSQ, BIL oder BIP an, daher ist die Reihenfolge der Werte unbekannt.</translation>
    </message>
    <message>
        <source>This is no ENVI header: it does not start with “ENVI”.</source>
        <translation>Dies ist kein ENVI-Header: Die Datei beginnt nicht mit „ENVI“.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Dies ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>This is no ordinary file.</source>
        <translation>Dies ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %L1 MB.</source>
        <translation>Die Datei überschreitet die Grenze von %L1 MB.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Die Datei lässt sich nicht lesen (%1).</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>There is no file “%1”. Names count from the table&apos;s own folder.</source>
        <translation>Es gibt keine Datei „%1“. Namen gelten relativ zum Ordner der Tabelle.</translation>
    </message>
    <message>
        <source>The table has no column “grade”.</source>
        <translation>Die Tabelle hat keine Spalte „grade“.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Each line needs a file and a grade.</source>
        <translation>Jede Zeile braucht eine Datei und eine Note.</translation>
    </message>
    <message>
        <source>“%1” is listed before, with another grade.</source>
        <translation>„%1“ steht schon weiter oben, mit einer anderen Note.</translation>
    </message>
    <message>
        <source>There are no photographs in folders named by their grades, such as “3” and “3-4”.</source>
        <translation>Es gibt keine Fotos in Ordnern, die nach ihren Noten benannt sind, etwa „3“ und „3-4“.</translation>
    </message>
    <message>
        <source>It has more than 256 colours, so it looks like a photograph.</source>
        <translation>Das Bild hat mehr als 256 Farben und ist daher wohl ein Foto.</translation>
    </message>
    <message>
        <source>It is %1 × %2 pixels, and the limit is %3 a side.</source>
        <translation>Das Bild hat %1 × %2 Pixel; die Grenze liegt bei %3 je Seite.</translation>
    </message>
    <message>
        <source>This looks like a photograph, not a mask.</source>
        <translation>Dies sieht nach einem Foto aus, nicht nach einer Maske.</translation>
    </message>
    <message>
        <source>It would mark nearly everything, so it may be inverted. Its background must be black, 0 or transparent.</source>
        <translation>Die Maske würde fast alles markieren und ist vielleicht invertiert. Ihr Hintergrund muss schwarz, 0 oder transparent sein.</translation>
    </message>
    <message>
        <source>The mask is %1 × %2 pixels, but its photograph is %3 × %4.</source>
        <translation>Die Maske hat %1 × %2 Pixel, ihr Foto aber %3 × %4.</translation>
    </message>
    <message>
        <source>This is not a JPEG, PNG, TIFF, BMP, WebP or HEIC picture.</source>
        <translation>Dies ist kein JPEG-, PNG-, TIFF-, BMP-, WebP- oder HEIC-Bild.</translation>
    </message>
    <message>
        <source>The picture is %1 × %2 pixels; the limit is %3 megapixels and %4 pixels a side.</source>
        <translation>Das Bild hat %1 × %2 Pixel; die Grenze liegt bei %3 Megapixeln und %4 Pixeln je Seite.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short (%1).</source>
        <translation>Das Bild ist beschädigt oder unvollständig (%1).</translation>
    </message>
    <message numerus="yes">
        <source>With %n channel(s) of this kind, it is not a photograph.</source>
        <translation>
            <numerusform>Mit %n Kanal dieser Art ist es kein Foto.</numerusform>
            <numerusform>Mit %n Kanälen dieser Art ist es kein Foto.</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture is %1 × %2 pixels; each side must be at least %3.</source>
        <translation>Das Bild hat %1 × %2 Pixel; jede Seite muss mindestens %3 haben.</translation>
    </message>
    <message>
        <source>The picture cannot be encoded (%1).</source>
        <translation>Das Bild lässt sich nicht kodieren (%1).</translation>
    </message>
    <message>
        <source>The table has more than the limit of %L1 rows.</source>
        <translation>Die Tabelle überschreitet die Grenze von %L1 Zeilen.</translation>
    </message>
    <message>
        <source>Line %1: a quotation mark is never closed.</source>
        <translation>Zeile %1: Ein Anführungszeichen wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>This is no Excel workbook, or a damaged one. Save it as .xlsx or as CSV UTF-8.</source>
        <translation>Dies ist keine Excel-Arbeitsmappe oder eine beschädigte. Speichern Sie sie als .xlsx oder als CSV UTF-8.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 text. In the spreadsheet, save it as “CSV UTF-8” or as .xlsx.</source>
        <translation>Die Datei ist kein UTF-8-Text. Speichern Sie sie in der Tabellenkalkulation als „CSV UTF-8“ oder als .xlsx.</translation>
    </message>
    <message>
        <source>The columns “%1” and “%2” mean the same. Remove or rename one.</source>
        <translation>Die Spalten „%1“ und „%2“ bedeuten dasselbe. Entfernen Sie eine oder benennen Sie sie um.</translation>
    </message>
    <message>
        <source>Line %1 has more cells than the header. Put quotation marks round a value that contains the separator.</source>
        <translation>Zeile %1 hat mehr Zellen als die Kopfzeile. Setzen Sie Werte, die das Trennzeichen enthalten, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The table has no column headed “%1”.</source>
        <translation>Die Tabelle hat keine Spalte „%1“.</translation>
    </message>
    <message>
        <source>“%1” may or may not be in thousands. Write it with fewer decimals, or no separator.</source>
        <translation>Bei „%1“ ist unklar, ob Tausender gemeint sind. Schreiben Sie die Zahl mit weniger Nachkommastellen oder ohne Trennzeichen.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>„%1“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>“%1” looks like a half grade that the spreadsheet turned into a date. Write 3.5 for 3-4.</source>
        <translation>„%1“ ist wohl eine halbe Note, aus der die Tabellenkalkulation ein Datum gemacht hat. Schreiben Sie 3,5 für 3-4.</translation>
    </message>
    <message>
        <source>“%1” is not a grade from 1 to 5 in halves.</source>
        <translation>„%1“ ist keine Note von 1 bis 5 in halben Schritten.</translation>
    </message>
    <message>
        <source>“%1” could be %2 or %3. Write it as one of these.</source>
        <translation>„%1“ kann %2 oder %3 bedeuten. Schreiben Sie eines von beiden.</translation>
    </message>
    <message>
        <source>“%1” is not a date. Write it as year-month-day, such as 2027-01-31.</source>
        <translation>„%1“ ist kein Datum. Schreiben Sie es als Jahr-Monat-Tag, etwa 2027-01-31.</translation>
    </message>
    <message>
        <source>A chart has from 1 to %1 wales and courses, but this one would have %2 × %3.</source>
        <translation>Eine Patrone hat 1 bis %1 Maschenstäbchen und Maschenreihen, diese hätte aber %2 × %3.</translation>
    </message>
    <message>
        <source>Course %1, wale %2</source>
        <translation>Reihe %1, Stäbchen %2</translation>
    </message>
    <message>
        <source>The stored chart is damaged.</source>
        <translation>Die gespeicherte Patrone ist beschädigt.</translation>
    </message>
    <message>
        <source>%1 go from 0 to %2, but the chart has a %3.</source>
        <translation>%1 reichen von 0 bis %2, die Patrone enthält aber eine %3.</translation>
    </message>
    <message>
        <source>%1 (inferred)</source>
        <translation>%1 (abgeleitet)</translation>
    </message>
    <message>
        <source>Meaning unknown</source>
        <translation>Bedeutung unbekannt</translation>
    </message>
    <message>
        <source>Knit</source>
        <translation>Rechtsmasche</translation>
    </message>
    <message>
        <source>Purl</source>
        <translation>Linksmasche</translation>
    </message>
    <message>
        <source>Tuck; also above H or M (inferred)</source>
        <translation>Fang; auch über H oder M (abgeleitet)</translation>
    </message>
    <message>
        <source>Hole above a moved loop</source>
        <translation>Loch über umgehängter Masche</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Flottung</translation>
    </message>
    <message>
        <source>Loop moved right</source>
        <translation>Masche nach rechts umgehängt</translation>
    </message>
    <message>
        <source>Loop moved left</source>
        <translation>Masche nach links umgehängt</translation>
    </message>
    <message>
        <source>Cable, travelling right</source>
        <translation>Zopf, nach rechts laufend</translation>
    </message>
    <message>
        <source>Cable, travelling left</source>
        <translation>Zopf, nach links laufend</translation>
    </message>
    <message>
        <source>Tuck</source>
        <translation>Fang</translation>
    </message>
    <message>
        <source>Miss above a moved loop</source>
        <translation>Flottung über umgehängter Masche</translation>
    </message>
    <message>
        <source>Moved left, leaving its needle empty</source>
        <translation>Nach links umgehängt, Nadel bleibt leer</translation>
    </message>
    <message>
        <source>Hole that receives a moved loop</source>
        <translation>Loch, das eine umgehängte Masche aufnimmt</translation>
    </message>
    <message>
        <source>Moved right, needle refilled</source>
        <translation>Nach rechts umgehängt, Nadel neu belegt</translation>
    </message>
    <message>
        <source>Moved left, needle refilled</source>
        <translation>Nach links umgehängt, Nadel neu belegt</translation>
    </message>
    <message>
        <source>Knit on an emptied needle</source>
        <translation>Rechtsmasche auf geleerter Nadel</translation>
    </message>
    <message>
        <source>Miss that receives a moved loop</source>
        <translation>Flottung, die eine umgehängte Masche aufnimmt</translation>
    </message>
    <message>
        <source>Purl on an emptied needle</source>
        <translation>Linksmasche auf geleerter Nadel</translation>
    </message>
    <message>
        <source>Moved right, leaving its needle empty</source>
        <translation>Nach rechts umgehängt, Nadel bleibt leer</translation>
    </message>
    <message>
        <source>Knit that receives a moved loop</source>
        <translation>Rechtsmasche, die eine umgehängte Masche aufnimmt</translation>
    </message>
    <message>
        <source>Knit on the face, in several yarns</source>
        <translation>Rechtsmasche auf der Vorderseite, mehrere Garne</translation>
    </message>
    <message>
        <source>Tuck on the face, in several yarns</source>
        <translation>Fang auf der Vorderseite, mehrere Garne</translation>
    </message>
    <message>
        <source>Purl that receives a moved loop</source>
        <translation>Linksmasche, die eine umgehängte Masche aufnimmt</translation>
    </message>
    <message>
        <source>Moved right, in several yarns</source>
        <translation>Nach rechts umgehängt, mehrere Garne</translation>
    </message>
    <message>
        <source>Moved left, in several yarns</source>
        <translation>Nach links umgehängt, mehrere Garne</translation>
    </message>
    <message>
        <source>Knit, move 1 right</source>
        <translation>Rechtsmasche, 1 nach rechts umhängen</translation>
    </message>
    <message>
        <source>Knit, move 2 right</source>
        <translation>Rechtsmasche, 2 nach rechts umhängen</translation>
    </message>
    <message>
        <source>Knit, move 1 left</source>
        <translation>Rechtsmasche, 1 nach links umhängen</translation>
    </message>
    <message>
        <source>Knit, move 2 left</source>
        <translation>Rechtsmasche, 2 nach links umhängen</translation>
    </message>
    <message>
        <source>Purl, move 1 right</source>
        <translation>Linksmasche, 1 nach rechts umhängen</translation>
    </message>
    <message>
        <source>Purl, move 2 right</source>
        <translation>Linksmasche, 2 nach rechts umhängen</translation>
    </message>
    <message>
        <source>Purl, move 1 left</source>
        <translation>Linksmasche, 1 nach links umhängen</translation>
    </message>
    <message>
        <source>Purl, move 2 left</source>
        <translation>Linksmasche, 2 nach links umhängen</translation>
    </message>
    <message>
        <source>Cross right, on top</source>
        <translation>Nach rechts kreuzen, oben</translation>
    </message>
    <message>
        <source>Cross right, underneath</source>
        <translation>Nach rechts kreuzen, unten</translation>
    </message>
    <message>
        <source>Cross left, on top</source>
        <translation>Nach links kreuzen, oben</translation>
    </message>
    <message>
        <source>Cross left, underneath</source>
        <translation>Nach links kreuzen, unten</translation>
    </message>
    <message>
        <source>Knit, on top of moved loops</source>
        <translation>Rechtsmasche, auf umgehängten Maschen</translation>
    </message>
    <message>
        <source>Machine instructions</source>
        <translation>Maschinenbefehle</translation>
    </message>
    <message>
        <source>Front labels</source>
        <translation>Frontlabels</translation>
    </message>
    <message>
        <source>Complete labels</source>
        <translation>Gesamtlabels</translation>
    </message>
    <message>
        <source>NOT CONFIRMED: nobody has checked this chart against the fabric.</source>
        <translation>NICHT BESTÄTIGT: Niemand hat diese Patrone mit dem Gestrick verglichen.</translation>
    </message>
    <message>
        <source>Confirmed.</source>
        <translation>Bestätigt.</translation>
    </message>
    <message>
        <source>Confirmed by %1.</source>
        <translation>Bestätigt von %1.</translation>
    </message>
    <message>
        <source>Several yarns: no real data was at hand to score such charts or complete labels.</source>
        <translation>Mehrere Garne: Solche Patronen und Gesamtlabels konnten mangels echter Daten nicht ausgewertet werden.</translation>
    </message>
    <message>
        <source>Cells that break the syntax: %1.</source>
        <translation>Zellen, die die Syntax verletzen: %1.</translation>
    </message>
    <message>
        <source>Cells repaired to obey the syntax: %1.</source>
        <translation>Gemäß der Syntax reparierte Zellen: %1.</translation>
    </message>
    <message>
        <source>Cable cells whose crossing is guessed: %1.</source>
        <translation>Zopfzellen mit vermuteter Kreuzung: %1.</translation>
    </message>
    <message>
        <source>Moves whose bed and distance are guessed: %1.</source>
        <translation>Umhängungen, deren Nadelbett und Versatz vermutet sind: %1.</translation>
    </message>
    <message>
        <source>Stitches above a miss whose bed is guessed: %1.</source>
        <translation>Maschen über einer Flottung, deren Nadelbett vermutet ist: %1.</translation>
    </message>
    <message>
        <source>Which half of the cable is on top is a guess.</source>
        <translation>Welche Zopfhälfte oben liegt, ist vermutet.</translation>
    </message>
    <message>
        <source>The move&apos;s bed and distance are a guess.</source>
        <translation>Nadelbett und Versatz des Umhängens sind vermutet.</translation>
    </message>
    <message>
        <source>Whether this is a knit, a purl or a tuck is a guess.</source>
        <translation>Ob Rechtsmasche, Linksmasche oder Fang, ist vermutet.</translation>
    </message>
    <message>
        <source>%1 cannot lie on the right of %2: it is too close to the cable.</source>
        <translation>%1 kann nicht rechts von %2 liegen: zu nah am Zopf.</translation>
    </message>
    <message>
        <source>%1 cannot lie diagonally above %2: it is too close to the cable.</source>
        <translation>%1 kann nicht schräg über %2 liegen: zu nah am Zopf.</translation>
    </message>
    <message>
        <source>%1 cannot lie above %2: the stitch that ends a run of misses shows as T.</source>
        <translation>%1 kann nicht über %2 liegen: Die Masche, die eine Folge von Flottungen beendet, erscheint als T.</translation>
    </message>
    <message>
        <source>%1 cannot lie above %2: a hole opens only above a moved loop or another hole.</source>
        <translation>%1 kann nicht über %2 liegen: Ein Loch entsteht nur über einer umgehängten Masche oder einem anderen Loch.</translation>
    </message>
    <message>
        <source>%1 cannot lie above %2: a miss there shows as H.</source>
        <translation>%1 kann nicht über %2 liegen: Eine Flottung erscheint dort als H.</translation>
    </message>
    <message>
        <source>%1 cannot lie above %2: a crossed loop needs a plain course first.</source>
        <translation>%1 kann nicht über %2 liegen: Eine gekreuzte Masche braucht erst eine glatte Reihe.</translation>
    </message>
    <message>
        <source>%1 occurs only in fabric of several yarns.</source>
        <translation>%1 kommt nur in Gestrick aus mehreren Garnen vor.</translation>
    </message>
    <message>
        <source>A stack needs a move that reaches it.</source>
        <translation>Ein Maschenstapel braucht eine dorthin umgehängte Masche.</translation>
    </message>
    <message>
        <source>Half a cable: X(R) needs X(L) on its right to cross with.</source>
        <translation>Halber Zopf: X(R) braucht zum Kreuzen X(L) rechts daneben.</translation>
    </message>
    <message>
        <source>Half a cable: X(L) needs X(R) on its left to cross with.</source>
        <translation>Halber Zopf: X(L) braucht zum Kreuzen X(R) links daneben.</translation>
    </message>
    <message>
        <source>Each half of a cable can be at most %1 wales wide.</source>
        <translation>Jede Zopfhälfte darf höchstens %1 Maschenstäbchen breit sein.</translation>
    </message>
    <message>
        <source>One half of a cable must be on top, and the other underneath.</source>
        <translation>Eine Zopfhälfte muss oben liegen, die andere unten.</translation>
    </message>
    <message>
        <source>Foreground accuracy, best of nine shifts</source>
        <translation>Vordergrund-Genauigkeit, beste von neun Lagen</translation>
    </message>
    <message>
        <source>The helper program for the knitting networks, %1, is missing or cannot be started. Install Pickglass again.</source>
        <translation>Das Hilfsprogramm für die Gestrick-Netze, %1, fehlt oder lässt sich nicht starten. Installieren Sie Pickglass neu.</translation>
    </message>
    <message>
        <source>The helper program for the knitting networks stopped unexpectedly. It starts anew at the next try. %1</source>
        <translation>Das Hilfsprogramm für die Gestrick-Netze wurde unerwartet beendet. Es startet beim nächsten Versuch neu. %1</translation>
    </message>
    <message>
        <source>The knitting network could not be run: %1</source>
        <translation>Das Gestrick-Netz ließ sich nicht ausführen: %1</translation>
    </message>
    <message>
        <source>This model file is damaged or cut short.</source>
        <translation>Diese Modelldatei ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>This is not a knitting model of Pickglass.</source>
        <translation>Dies ist kein Gestrickmodell von Pickglass.</translation>
    </message>
    <message>
        <source>This model was made by a newer version of Pickglass.</source>
        <translation>Dieses Modell stammt aus einer neueren Version von Pickglass.</translation>
    </message>
    <message>
        <source>This model completes charts, and cannot read photographs.</source>
        <translation>Dieses Modell ergänzt Patronen und kann keine Fotos erkennen.</translation>
    </message>
    <message>
        <source>This model reads photographs, and cannot complete charts.</source>
        <translation>Dieses Modell erkennt Fotos und kann keine Patronen ergänzen.</translation>
    </message>
    <message>
        <source>This training was begun on other swatches or charts, and can go on only with those.</source>
        <translation>Dieses Training wurde mit anderen Gestrickstücken oder Patronen begonnen und lässt sich nur mit diesen fortsetzen.</translation>
    </message>
    <message>
        <source>The model to start from is another kind of network than the one to be trained.</source>
        <translation>Das Ausgangsmodell ist eine andere Art von Netz als das zu trainierende.</translation>
    </message>
    <message>
        <source>None of the swatches is of the yarn type to be learnt.</source>
        <translation>Keines der Gestrickstücke hat die zu lernende Garnart.</translation>
    </message>
    <message>
        <source>The training has run away. Begin it again with a lower learning rate.</source>
        <translation>Das Training ist divergiert. Beginnen Sie es mit kleinerer Lernrate neu.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>The compact and the published network read photographs; completion turns front labels into complete ones. The published one needs days of training.</source>
        <translation>Das kompakte und das publizierte Netz erkennen Fotos; die Ergänzung macht aus Frontlabels Gesamtlabels. Das publizierte braucht tagelanges Training.</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>Kompakt</translation>
    </message>
    <message>
        <source>Refiner and Img2prog (published)</source>
        <translation>Refiner und Img2prog (publiziert)</translation>
    </message>
    <message>
        <source>Completion</source>
        <translation>Ergänzung</translation>
    </message>
    <message>
        <source>Yarn types</source>
        <translation>Garnarten</translation>
    </message>
    <message>
        <source>Which fabrics it learns from.</source>
        <translation>Aus welchen Gestricken es lernt.</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Single yarn</source>
        <translation>Ein Garn</translation>
    </message>
    <message>
        <source>Several yarns</source>
        <translation>Mehrere Garne</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>How long it learns.</source>
        <translation>Wie lange es lernt.</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>The patches in each step.</source>
        <translation>Die Ausschnitte je Schritt.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>1 suits a new network. Less keeps more of what a trained one knows.</source>
        <translation>1 passt für ein neues Netz. Kleinere Werte bewahren mehr vom Wissen eines trainierten.</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>Generiert</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>The share of each batch that is generated, which keeps a few swatches from being learnt by heart.</source>
        <translation>Der generierte Anteil jedes Batches. Er verhindert, dass wenige Gestrickstücke auswendig gelernt werden.</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Zurückgehalten</translation>
    </message>
    <message>
        <source>The share of the designs that is kept from training, for the figures before and after.</source>
        <translation>Der Anteil der Muster, der für die Kennzahlen vorher und nachher vom Training ausgenommen wird.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Decides what is generated, and in which order.</source>
        <translation>Bestimmt, was in welcher Reihenfolge generiert wird.</translation>
    </message>
    <message>
        <source>Written by Pickglass %1. The face of the fabric is to the front.</source>
        <translation>Geschrieben von Pickglass %1. Die rechte Warenseite liegt vorn.</translation>
    </message>
    <message>
        <source>Cast-on</source>
        <translation>Anschlag</translation>
    </message>
    <message>
        <source>Waste yarn</source>
        <translation>Vorlaufgarn</translation>
    </message>
    <message>
        <source>Bind-off</source>
        <translation>Abketten</translation>
    </message>
    <message>
        <source>Course %1</source>
        <translation>Reihe %1</translation>
    </message>
    <message>
        <source>Wale %1: %2</source>
        <translation>Stäbchen %1: %2</translation>
    </message>
    <message>
        <source>Top border</source>
        <translation>Oberer Rand</translation>
    </message>
    <message>
        <source>The longest float passes %1 needles, and may snag or be missed.</source>
        <translation>Die längste Flottung läuft über %1 Nadeln und kann hängen bleiben oder nicht erfasst werden.</translation>
    </message>
    <message>
        <source>A loop is held for %1 courses, and may break.</source>
        <translation>Eine Masche wird über %1 Reihen gehalten und kann reißen.</translation>
    </message>
    <message>
        <source>In course %1, needle %2 does not knit what the chart says.</source>
        <translation>In Reihe %1 strickt Nadel %2 nicht, was die Patrone vorgibt.</translation>
    </message>
    <message>
        <source>Loops dropped: %1. Loops left on the needles: %2.</source>
        <translation>Abgeworfene Maschen: %1. Auf den Nadeln verbliebene Maschen: %2.</translation>
    </message>
    <message>
        <source>The knitout has fewer courses than the chart.</source>
        <translation>Das Knitout hat weniger Reihen als die Patrone.</translation>
    </message>
    <message>
        <source>Knitout is written only for single-yarn charts, and this one has several yarns.</source>
        <translation>Knitout wird nur für Patronen mit einem Garn geschrieben, diese hat mehrere.</translation>
    </message>
    <message>
        <source>The chart breaks the syntax, so it cannot be knitted. %1: %2</source>
        <translation>Die Patrone verletzt die Syntax und lässt sich daher nicht stricken. %1: %2</translation>
    </message>
    <message>
        <source>This kind of machine has carriers 1 to %1.</source>
        <translation>Dieser Maschinentyp hat die Fadenführer 1 bis %1.</translation>
    </message>
    <message>
        <source>The waste yarn needs a carrier of its own.</source>
        <translation>Das Vorlaufgarn braucht einen eigenen Fadenführer.</translation>
    </message>
    <message>
        <source>With its repeats and borders the fabric needs %1 needles, but the machine has %2.</source>
        <translation>Mit Rapporten und Rändern braucht das Gestrick %1 Nadeln, die Maschine hat aber %2.</translation>
    </message>
    <message>
        <source>With its repeats the fabric has more than the limit of %L1 stitches.</source>
        <translation>Mit seinen Rapporten überschreitet das Gestrick die Grenze von %L1 Maschen.</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Whether the machine brings yarn in with an inserting hook.</source>
        <translation>Ob die Maschine das Garn mit einem Einlegehaken einbringt.</translation>
    </message>
    <message>
        <source>With inserting hook (Shima Seiki)</source>
        <translation>Mit Einlegehaken (Shima Seiki)</translation>
    </message>
    <message>
        <source>Without hook (Kniterate)</source>
        <translation>Ohne Haken (Kniterate)</translation>
    </message>
    <message>
        <source>Needles in a bed</source>
        <translation>Nadeln je Bett</translation>
    </message>
    <message>
        <source>A wider fabric is refused.</source>
        <translation>Ein breiteres Gestrick wird abgelehnt.</translation>
    </message>
    <message>
        <source>Carrier</source>
        <translation>Fadenführer</translation>
    </message>
    <message>
        <source>The yarn carrier that knits the fabric.</source>
        <translation>Der Fadenführer, der das Gestrick strickt.</translation>
    </message>
    <message>
        <source>Stitch size</source>
        <translation>Festigkeit</translation>
    </message>
    <message>
        <source>The machine&apos;s own stitch number, written as x-stitch-number.</source>
        <translation>Die maschineneigene Nummer der Maschenfestigkeit, geschrieben als x-stitch-number.</translation>
    </message>
    <message>
        <source>courses</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Knitted before the cast-on, for the take-down to grip. 0 for none.</source>
        <translation>Wird vor dem Anschlag gestrickt, damit der Abzug greift. 0 für keines.</translation>
    </message>
    <message>
        <source>Waste carrier</source>
        <translation>Vorlauf-Fadenführer</translation>
    </message>
    <message>
        <source>The yarn carrier that holds the waste yarn.</source>
        <translation>Der Fadenführer mit dem Vorlaufgarn.</translation>
    </message>
    <message>
        <source>Repeats across</source>
        <translation>Rapporte quer</translation>
    </message>
    <message>
        <source>How often the chart is knitted side by side.</source>
        <translation>Wie oft die Patrone nebeneinander gestrickt wird.</translation>
    </message>
    <message>
        <source>Repeats up</source>
        <translation>Rapporte längs</translation>
    </message>
    <message>
        <source>How often the chart is knitted one above another.</source>
        <translation>Wie oft die Patrone übereinander gestrickt wird.</translation>
    </message>
    <message>
        <source>Side borders</source>
        <translation>Seitenränder</translation>
    </message>
    <message>
        <source>wales</source>
        <translation>Stäbchen</translation>
    </message>
    <message>
        <source>Plain knitting at each side. It is widened where a loop moves beyond it.</source>
        <translation>Glatt gestrickter Rand an jeder Seite. Er wird verbreitert, wo eine Masche darüber hinaus umgehängt wird.</translation>
    </message>
    <message>
        <source>End borders</source>
        <translation>Rand oben/unten</translation>
    </message>
    <message>
        <source>Plain knitting after the cast-on and before the bind-off.</source>
        <translation>Glatt gestrickter Rand nach dem Anschlag und vor dem Abketten.</translation>
    </message>
    <message>
        <source>This is no knitout of version 2.</source>
        <translation>Dies ist kein Knitout der Version 2.</translation>
    </message>
    <message>
        <source>A carrier is never taken out.</source>
        <translation>Ein Fadenführer wird nie ausgefahren.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>A whole number is missing.</source>
        <translation>Eine ganze Zahl fehlt.</translation>
    </message>
    <message>
        <source>A needle is missing.</source>
        <translation>Eine Nadel fehlt.</translation>
    </message>
    <message>
        <source>The header names no such carrier.</source>
        <translation>Der Header nennt diesen Fadenführer nicht.</translation>
    </message>
    <message>
        <source>A carrier is already in.</source>
        <translation>Ein Fadenführer ist bereits eingefahren.</translation>
    </message>
    <message>
        <source>The operation is unknown.</source>
        <translation>Der Befehl ist unbekannt.</translation>
    </message>
    <message>
        <source>The inserting hook must be released once, before the yarn is taken out.</source>
        <translation>Der Einlegehaken muss einmal gelöst werden, bevor das Garn ausgefahren wird.</translation>
    </message>
    <message>
        <source>The carrier is not in.</source>
        <translation>Der Fadenführer ist nicht eingefahren.</translation>
    </message>
    <message>
        <source>A direction is missing.</source>
        <translation>Eine Richtung fehlt.</translation>
    </message>
    <message>
        <source>The carrier has already passed this needle.</source>
        <translation>Der Fadenführer hat diese Nadel bereits passiert.</translation>
    </message>
    <message>
        <source>The needles of the transfer do not face one another.</source>
        <translation>Die Nadeln stehen sich beim Umhängen nicht gegenüber.</translation>
    </message>
    <message>
        <source>The inserting hook is in the way of a transfer.</source>
        <translation>Der Einlegehaken ist beim Umhängen im Weg.</translation>
    </message>
    <message>
        <source>A swatch must have from 2 to %1 wales and courses.</source>
        <translation>Ein Gestrickstück muss 2 bis %1 Maschenstäbchen und Maschenreihen haben.</translation>
    </message>
    <message>
        <source>%1 × %2 pixels are too few to show %3 wales and %4 courses. Photograph it from closer.</source>
        <translation>%1 × %2 Pixel sind zu wenig für %3 Maschenstäbchen und %4 Maschenreihen. Fotografieren Sie aus kürzerem Abstand.</translation>
    </message>
    <message>
        <source>The swatch is blank: it shows no stitches.</source>
        <translation>Das Gestrickstück ist leer: Es zeigt keine Maschen.</translation>
    </message>
    <message>
        <source>Yarn type</source>
        <translation>Garnart</translation>
    </message>
    <message>
        <source>If it is unknown, the colours decide.</source>
        <translation>Ist sie unbekannt, entscheiden die Farben.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>For several yarns: how many colours to find.</source>
        <translation>Bei mehreren Garnen: wie viele Farben gesucht werden.</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Whether the second network turns the front labels into complete ones.</source>
        <translation>Ob das zweite Netz aus den Frontlabels Gesamtlabels macht.</translation>
    </message>
    <message>
        <source>Front and complete</source>
        <translation>Front und Gesamt</translation>
    </message>
    <message>
        <source>Front only</source>
        <translation>Nur Front</translation>
    </message>
    <message>
        <source>The photograph has under 6 pixels a stitch, and the network was trained on 8.</source>
        <translation>Das Foto hat unter 6 Pixel je Masche; das Netz wurde mit 8 trainiert.</translation>
    </message>
    <message>
        <source>The network is unsure of over a third of the stitches. Check the corners, the counts of wales and courses, and that the fabric is upright.</source>
        <translation>Das Netz ist bei über einem Drittel der Maschen unsicher. Kontrollieren Sie die Ecken, die Zahl der Stäbchen und Reihen und ob das Gestrick aufrecht liegt.</translation>
    </message>
    <message>
        <source>A corner of the swatch lies outside the photograph.</source>
        <translation>Eine Ecke des Gestrickstücks liegt außerhalb des Fotos.</translation>
    </message>
    <message>
        <source>Two corners of the swatch are too close together.</source>
        <translation>Zwei Ecken des Gestrickstücks liegen zu nah beieinander.</translation>
    </message>
    <message>
        <source>The corners must go clockwise round the swatch: top left, top right, bottom right, bottom left.</source>
        <translation>Die Ecken müssen im Uhrzeigersinn folgen: oben links, oben rechts, unten rechts, unten links.</translation>
    </message>
    <message>
        <source>A swatch can be at most %1 pixels long. Mark a smaller part.</source>
        <translation>Ein Gestrickstück darf höchstens %1 Pixel lang sein. Markieren Sie einen kleineren Teil.</translation>
    </message>
    <message>
        <source>The automatic method is the more accurate. EOMOBS is the published one, which fills outlines.</source>
        <translation>Das automatische Verfahren ist genauer. EOMOBS ist das publizierte; es füllt Umrisse.</translation>
    </message>
    <message>
        <source>EOMOBS (published)</source>
        <translation>EOMOBS (publiziert)</translation>
    </message>
    <message>
        <source>Higher takes in fainter motifs, and more of the ground.</source>
        <translation>Höhere Werte erfassen schwächere Motive und mehr vom Grund.</translation>
    </message>
    <message>
        <source>Smallest area</source>
        <translation>Mindestfläche</translation>
    </message>
    <message>
        <source>Smaller pieces are dropped. For EOMOBS it is the area of the outline.</source>
        <translation>Kleinere Teile werden verworfen. Bei EOMOBS zählt die Fläche des Umrisses.</translation>
    </message>
    <message>
        <source>Bands to select</source>
        <translation>Anzahl Bänder</translation>
    </message>
    <message>
        <source>Automatic is the cube&apos;s virtual dimensionality.</source>
        <translation>„Automatisch“ ist die virtuelle Dimensionalität des Datenwürfels.</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>For EOMOBS: the band sets in each generation of NSGA-II.</source>
        <translation>Für EOMOBS: die Bandsätze je Generation von NSGA-II.</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Generationen</translation>
    </message>
    <message>
        <source>For EOMOBS: how long NSGA-II runs.</source>
        <translation>Für EOMOBS: wie lange NSGA-II läuft.</translation>
    </message>
    <message>
        <source>For EOMOBS: one seed always gives one result.</source>
        <translation>Für EOMOBS: Derselbe Startwert ergibt immer dasselbe Ergebnis.</translation>
    </message>
    <message>
        <source>Equalisation</source>
        <translation>Egalisierung</translation>
    </message>
    <message>
        <source>For EOMOBS: equalises each band&apos;s histogram, as in the paper. It amplifies the weave.</source>
        <translation>Für EOMOBS: egalisiert das Histogramm jedes Bandes, wie in der Publikation. Das verstärkt das Bindungsbild.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On, as in the paper</source>
        <translation>Ein, wie publiziert</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>For EOMOBS: the steps, of 255, that the bilateral filter smooths over.</source>
        <translation>Für EOMOBS: die Stufen, von 255, über die der bilaterale Filter glättet.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>For EOMOBS: how the gradient compares two spectra.</source>
        <translation>Für EOMOBS: wie der Gradient zwei Spektren vergleicht.</translation>
    </message>
    <message>
        <source>L1</source>
        <translation>L1</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>Euklidisch</translation>
    </message>
    <message>
        <source>Spectral angle</source>
        <translation>Spektralwinkel</translation>
    </message>
    <message>
        <source>Bands excluded: %1</source>
        <translation>Ausgeschlossene Bänder: %1</translation>
    </message>
    <message>
        <source>Bands chosen by hand</source>
        <translation>Bänder von Hand gewählt</translation>
    </message>
    <message>
        <source>Steered by strokes</source>
        <translation>Durch Striche gelenkt</translation>
    </message>
    <message>
        <source>Every band is excluded.</source>
        <translation>Alle Bänder sind ausgeschlossen.</translation>
    </message>
    <message>
        <source>There are too few sound pixels to work on.</source>
        <translation>Es gibt zu wenige brauchbare Pixel.</translation>
    </message>
    <message>
        <source>The bands %1 are not all among the usable ones, which are %2.</source>
        <translation>Die Bänder %1 gehören nicht alle zu den brauchbaren; diese sind %2.</translation>
    </message>
    <message>
        <source>Smoothed bands</source>
        <translation>Geglättete Bänder</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Gradient</translation>
    </message>
    <message>
        <source>Thinned gradient</source>
        <translation>Ausgedünnter Gradient</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>Dilated edges</source>
        <translation>Verbreiterte Kanten</translation>
    </message>
    <message>
        <source>Distance from the ground</source>
        <translation>Abstand vom Grund</translation>
    </message>
    <message>
        <source>Sheen and weave</source>
        <translation>Glanz und Bindung</translation>
    </message>
    <message>
        <source>Before the size filter</source>
        <translation>Vor dem Größenfilter</translation>
    </message>
    <message>
        <source>No motif was found.</source>
        <translation>Es wurde kein Motiv gefunden.</translation>
    </message>
    <message>
        <source>The scene&apos;s mask is nearly empty: most of what was found is cut off by the frame, and joins the mask only if you keep it.</source>
        <translation>Die Maske der Szene ist fast leer: Das meiste Gefundene ist vom Bildrand angeschnitten und kommt nur in die Maske, wenn Sie es behalten.</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>The diameter of the whole specimen, not of its rubbed area. It gives the scale of a photograph that has none.</source>
        <translation>Der Durchmesser der ganzen Messprobe, nicht ihrer Reibfläche. Er liefert den Maßstab für ein Foto, das keinen hat.</translation>
    </message>
    <message>
        <source>Rubbed area</source>
        <translation>Reibfläche</translation>
    </message>
    <message>
        <source>The diameter of the rubbed area. With auto, 90 mm of a Martindale disc, and all but the edge of any other specimen.</source>
        <translation>Der Durchmesser der Reibfläche. Automatisch (auto) sind es 90 mm einer Martindale-Ronde, bei jeder anderen Messprobe alles außer dem Rand.</translation>
    </message>
    <message>
        <source>The photograph is out of focus.</source>
        <translation>Das Foto ist unscharf.</translation>
    </message>
    <message>
        <source>The photograph is too dark to show the cloth well. Expose it for longer.</source>
        <translation>Das Foto ist zu dunkel, um die Ware gut zu zeigen. Belichten Sie länger.</translation>
    </message>
    <message>
        <source>The cloth is overexposed, which hides pills. Expose it for less time.</source>
        <translation>Die Ware ist überbelichtet, was Pills verbirgt. Belichten Sie kürzer.</translation>
    </message>
    <message>
        <source>The resolution is under 100 dpi, too coarse for small pills.</source>
        <translation>Die Auflösung liegt unter 100 dpi, zu grob für kleine Pills.</translation>
    </message>
    <message>
        <source>Under 7 cm² of cloth is in view, which may hold few pills by chance.</source>
        <translation>Es sind unter 7 cm² Ware im Bild, die zufällig wenige Pills enthalten können.</translation>
    </message>
    <message>
        <source>This cloth is unlike any that the grader knows.</source>
        <translation>Diese Ware gleicht keiner, die das Notenmodell kennt.</translation>
    </message>
    <message>
        <source>The cloth is blotchy, and it is unclear whether from pills or from mottled yarn.</source>
        <translation>Die Ware ist fleckig; ob durch Pills oder meliertes Garn, ist unklar.</translation>
    </message>
    <message>
        <source>Pills are judged by their size, and this photograph has no scale. Give its resolution or the disc&apos;s diameter, or draw a line of known length.</source>
        <translation>Pills werden nach ihrer Größe beurteilt, und dieses Foto hat keinen Maßstab. Geben Sie die Auflösung oder den Durchmesser der Ronde an, oder ziehen Sie eine Linie bekannter Länge.</translation>
    </message>
    <message>
        <source>No round specimen on a backdrop was found, so its diameter gives no scale. Give the resolution, or draw a line of known length.</source>
        <translation>Es wurde keine runde Messprobe vor einem Hintergrund gefunden, daher liefert der Durchmesser keinen Maßstab. Geben Sie die Auflösung an, oder ziehen Sie eine Linie bekannter Länge.</translation>
    </message>
    <message>
        <source>At this scale the cloth is %L1 mm across, hardly more than a pill. Check the scale.</source>
        <translation>Bei diesem Maßstab ist die Ware %L1 mm breit, kaum mehr als ein Pill. Kontrollieren Sie den Maßstab.</translation>
    </message>
    <message>
        <source>Whole fabrics held out</source>
        <translation>Ganze Waren zurückgehalten</translation>
    </message>
    <message>
        <source>Whole specimens held out</source>
        <translation>Ganze Messproben zurückgehalten</translation>
    </message>
    <message>
        <source>Ten random 80/20 splits</source>
        <translation>Zehn zufällige 80/20-Teilungen</translation>
    </message>
    <message>
        <source>This grader&apos;s file is damaged. Restore it from a copy, or train it again.</source>
        <translation>Die Datei dieses Notenmodells ist beschädigt. Stellen Sie sie aus einer Kopie wieder her, oder trainieren Sie es neu.</translation>
    </message>
    <message>
        <source>This is no pilling grader of Pickglass.</source>
        <translation>Dies ist kein Notenmodell von Pickglass.</translation>
    </message>
    <message>
        <source>This grader was trained by a newer Pickglass, in format %1. Update Pickglass to use it.</source>
        <translation>Dieses Notenmodell wurde mit einem neueren Pickglass trainiert, im Format %1. Aktualisieren Sie Pickglass, um es zu verwenden.</translation>
    </message>
    <message>
        <source>There are %L1 photographs, and a grader is trained on at most %L2.</source>
        <translation>Es sind %L1 Fotos; ein Notenmodell wird mit höchstens %L2 trainiert.</translation>
    </message>
    <message>
        <source>There are no graded photographs to train on.</source>
        <translation>Es gibt keine bewerteten Fotos für das Training.</translation>
    </message>
    <message>
        <source>Every photograph has the grade %1. Training needs at least two different grades.</source>
        <translation>Alle Fotos haben die Note %1. Das Training braucht mindestens zwei verschiedene Noten.</translation>
    </message>
    <message>
        <source>The automatic method corrects the pill measures. DPCANN is the published one, which mostly recognises the weave, and so fails on a fabric that it has not seen.</source>
        <translation>Das automatische Verfahren korrigiert die Pill-Messwerte. DPCANN ist das publizierte; es erkennt vor allem die Bindung wieder und versagt daher bei unbekannter Ware.</translation>
    </message>
    <message>
        <source>DPCANN (published)</source>
        <translation>DPCANN (publiziert)</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Holding out whole fabrics or specimens shows how new cloth will fare. The paper&apos;s ten random splits flatter a grader. Usually the automatic method holds out, and DPCANN is not validated.</source>
        <translation>Ganze Waren oder Messproben zurückzuhalten zeigt, wie gut neue Ware bewertet wird. Die zehn Zufallsteilungen der Publikation schönen ein Notenmodell. Üblicherweise hält das automatische Verfahren zurück, und DPCANN wird nicht validiert.</translation>
    </message>
    <message>
        <source>Usual for the method</source>
        <translation>Wie beim Verfahren üblich</translation>
    </message>
    <message>
        <source>Hold out fabrics or specimens</source>
        <translation>Waren/Messproben zurückhalten</translation>
    </message>
    <message>
        <source>Random splits, as in the paper</source>
        <translation>Zufallsteilungen, wie publiziert</translation>
    </message>
    <message>
        <source>Both, side by side</source>
        <translation>Beides, nebeneinander</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Klassifikator</translation>
    </message>
    <message>
        <source>For DPCANN. Fusion joins the linear SVM, the network and both k-NNs by a fuzzy integral.</source>
        <translation>Für DPCANN. „Fusion“ verbindet die lineare SVM, das Netz und beide k-NN über ein Fuzzy-Integral.</translation>
    </message>
    <message>
        <source>SVM, linear</source>
        <translation>SVM, linear</translation>
    </message>
    <message>
        <source>SVM, polynomial</source>
        <translation>SVM, polynomial</translation>
    </message>
    <message>
        <source>SVM, RBF</source>
        <translation>SVM, RBF</translation>
    </message>
    <message>
        <source>SVM, sigmoid</source>
        <translation>SVM, sigmoid</translation>
    </message>
    <message>
        <source>Backpropagation network</source>
        <translation>Backpropagation-Netz</translation>
    </message>
    <message>
        <source>k-NN</source>
        <translation>k-NN</translation>
    </message>
    <message>
        <source>Enhanced k-NN</source>
        <translation>Erweitertes k-NN</translation>
    </message>
    <message>
        <source>Fusion</source>
        <translation>Fusion</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>For DPCANN&apos;s SVM: C. Higher fits the training tiles more closely.</source>
        <translation>Für die SVM von DPCANN: C. Höhere Werte passen sie enger an die Trainingskacheln an.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>For DPCANN&apos;s k-NN: k.</source>
        <translation>Für das k-NN von DPCANN: k.</translation>
    </message>
    <message>
        <source>Filter size</source>
        <translation>Filtergröße</translation>
    </message>
    <message>
        <source>For DPCANN: the side of its filters, in pixels at 225 dpi.</source>
        <translation>Für DPCANN: die Seitenlänge der Filter, in Pixeln bei 225 dpi.</translation>
    </message>
    <message>
        <source>Blocks a side</source>
        <translation>Blöcke je Seite</translation>
    </message>
    <message>
        <source>For DPCANN: into how many blocks each side of a tile is cut for the histograms.</source>
        <translation>Für DPCANN: in wie viele Blöcke jede Seite einer Kachel für die Histogramme geteilt wird.</translation>
    </message>
    <message>
        <source>For the random splits, and the backpropagation network&apos;s first weights.</source>
        <translation>Für die Zufallsteilungen und die Anfangsgewichte des Backpropagation-Netzes.</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Name der Klasse</translation>
    </message>
    <message>
        <source>Colour of the class</source>
        <translation>Farbe der Klasse</translation>
    </message>
    <message>
        <source>Scores as a hole</source>
        <translation>Zählt als Loch</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Is the truth</source>
        <translation>Ist Sollmaske</translation>
    </message>
    <message>
        <source>“%1” in the project&apos;s folder cannot be read.</source>
        <translation>„%1“ im Projektordner lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>It is damaged: its list of files is not whole.</source>
        <translation>Die Sicherung ist beschädigt: Ihre Dateiliste ist unvollständig.</translation>
    </message>
    <message>
        <source>It is damaged: “%1” in it is not as it was saved.</source>
        <translation>Die Sicherung ist beschädigt: „%1“ darin ist verändert.</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be written to.</source>
        <translation>In den Ordner „%1“ kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>There is no Pickglass project here.</source>
        <translation>Hier liegt kein Pickglass-Projekt.</translation>
    </message>
    <message>
        <source>The project file is damaged, or is no Pickglass project.</source>
        <translation>Die Projektdatei ist beschädigt oder kein Pickglass-Projekt.</translation>
    </message>
    <message>
        <source>A backup cannot lie within the project&apos;s own folder.</source>
        <translation>Eine Sicherung darf nicht im Projektordner selbst liegen.</translation>
    </message>
    <message>
        <source>“%1” exists already. Restore to a new folder, so that nothing is overwritten.</source>
        <translation>„%1“ gibt es schon. Wählen Sie einen neuen Ordner, damit nichts überschrieben wird.</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>%1, mask by %2</source>
        <translation>%1, Maske von %2</translation>
    </message>
    <message>
        <source>%3, finding at %1; %2 px</source>
        <translation>%3, Befund bei %1; %2 px</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1: %2, %3</translation>
    </message>
    <message>
        <source>Hidden until your own grade is in</source>
        <translation>Verdeckt, bis Ihre eigene Note vorliegt</translation>
    </message>
    <message>
        <source>%2, fault at %L1 m</source>
        <translation>%2, Fehler bei %L1 m</translation>
    </message>
    <message>
        <source>Report %1</source>
        <translation>Bericht %1</translation>
    </message>
    <message>
        <source>Unreadable file %1</source>
        <translation>Unlesbare Datei %1</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Analysed</source>
        <translation>Analysiert</translation>
    </message>
    <message>
        <source>The run that counts</source>
        <translation>Maßgeblicher Lauf</translation>
    </message>
    <message>
        <source>Marked pixels</source>
        <translation>Markierte Pixel</translation>
    </message>
    <message>
        <source>Issued in report</source>
        <translation>Ausgestellt im Bericht</translation>
    </message>
    <message>
        <source>The project is open in another Pickglass window. Close it there first.</source>
        <translation>Das Projekt ist in einem anderen Pickglass-Fenster geöffnet. Schließen Sie es dort zuerst.</translation>
    </message>
    <message>
        <source>The project&apos;s folder cannot be written to. Copy it to a folder of your own.</source>
        <translation>In den Projektordner lässt sich nicht schreiben. Kopieren Sie ihn in einen eigenen Ordner.</translation>
    </message>
    <message>
        <source>The disk is full, so the last change was not saved. Everything before it is safe.</source>
        <translation>Der Datenträger ist voll, die letzte Änderung wurde daher nicht gespeichert. Alles davor ist gesichert.</translation>
    </message>
    <message>
        <source>The project file cannot be used (%1).</source>
        <translation>Die Projektdatei lässt sich nicht verwenden (%1).</translation>
    </message>
    <message>
        <source>Unit of the stages</source>
        <translation>Einheit der Stufen</translation>
    </message>
    <message>
        <source>Disc, mm</source>
        <translation>Ronde, mm</translation>
    </message>
    <message>
        <source>Graded blind</source>
        <translation>Blind bewertet</translation>
    </message>
    <message>
        <source>Put in session</source>
        <translation>In Prüfreihe gesetzt</translation>
    </message>
    <message>
        <source>Taken out</source>
        <translation>Herausgenommen</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Zurückgenommen</translation>
    </message>
    <message>
        <source>Pilling suggestion shown to</source>
        <translation>Notenvorschlag angezeigt für</translation>
    </message>
    <message>
        <source>This entry of a journal is damaged. Run its batch again.</source>
        <translation>Dieser Journaleintrag ist beschädigt. Führen Sie seinen Stapel erneut aus.</translation>
    </message>
    <message>
        <source>It was written by Pickglass %1. Run its batch again with this version.</source>
        <translation>Er stammt von Pickglass %1. Führen Sie seinen Stapel mit dieser Version erneut aus.</translation>
    </message>
    <message>
        <source>It has moved or changed since it was analysed.</source>
        <translation>Die Datei wurde seit der Analyse verschoben oder geändert.</translation>
    </message>
    <message>
        <source>The cube is no longer at %1.</source>
        <translation>Der Datenwürfel liegt nicht mehr unter %1.</translation>
    </message>
    <message>
        <source>The cube or one of its references has changed since it was imported. Find the original, or import this one as a new specimen.</source>
        <translation>Der Datenwürfel oder eine seiner Referenzen hat sich seit dem Import geändert. Suchen Sie das Original, oder importieren Sie diesen als neue Messprobe.</translation>
    </message>
    <message numerus="yes">
        <source>None of the %n cube(s) in this folder and below it is the one that was imported.</source>
        <translation>
            <numerusform>In diesem Ordner und darunter liegt %n Datenwürfel, aber nicht der importierte.</numerusform>
            <numerusform>Keiner der %n Datenwürfel in diesem Ordner und darunter ist der importierte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>Chart withdrawn</source>
        <translation>Patrone zurückgenommen</translation>
    </message>
    <message>
        <source>A preset&apos;s name has up to 60 characters, none of &lt; &gt; : &quot; / \ | ? *, and no dot at either end.</source>
        <translation>Der Name einer Vorlage hat bis zu 60 Zeichen, keines von &lt; &gt; : &quot; / \ | ? * und keinen Punkt am Anfang oder Ende.</translation>
    </message>
    <message>
        <source>There is no preset “%1”, and none has been saved yet.</source>
        <translation>Es gibt keine Vorlage „%1“; bisher wurde keine gespeichert.</translation>
    </message>
    <message>
        <source>There is no preset “%1”. These are saved: %2.</source>
        <translation>Es gibt keine Vorlage „%1“. Gespeichert sind: %2.</translation>
    </message>
    <message>
        <source>This is no preset of this analysis.</source>
        <translation>Dies ist keine Vorlage für diese Analyse.</translation>
    </message>
    <message>
        <source>This folder already holds a project.</source>
        <translation>Dieser Ordner enthält bereits ein Projekt.</translation>
    </message>
    <message>
        <source>The folder is gone. If it was moved, open it in its new place.</source>
        <translation>Der Ordner ist nicht mehr da. Wurde er verschoben, öffnen Sie ihn am neuen Ort.</translation>
    </message>
    <message>
        <source>It is %1 × %2 pixels, but the camera set-up “%5” is for %3 × %4. The set-up&apos;s scale and flat field were not applied.</source>
        <translation>Das Bild hat %1 × %2 Pixel, der Kameraaufbau „%5“ gilt aber für %3 × %4. Maßstab und Flatfield des Aufbaus wurden nicht angewendet.</translation>
    </message>
    <message>
        <source>Its file is missing from the project&apos;s folder. Import the original again to restore it.</source>
        <translation>Die Datei fehlt im Projektordner. Importieren Sie das Original erneut, um sie wiederherzustellen.</translation>
    </message>
    <message>
        <source>Its file in the project&apos;s folder was altered. Import the original again to restore it.</source>
        <translation>Die Datei im Projektordner wurde verändert. Importieren Sie das Original erneut, um sie wiederherzustellen.</translation>
    </message>
    <message>
        <source>Length, m</source>
        <translation>Länge, m</translation>
    </message>
    <message>
        <source>Usable width, mm</source>
        <translation>Nutzbreite, mm</translation>
    </message>
    <message>
        <source>First frame at, m</source>
        <translation>1. Aufnahme bei, m</translation>
    </message>
    <message>
        <source>Overlap, mm</source>
        <translation>Überlappung, mm</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Points for holes</source>
        <translation>Punkte für Löcher</translation>
    </message>
    <message>
        <source>Inspected by eye</source>
        <translation>Visuell geprüft</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Aufnahmen</translation>
    </message>
    <message>
        <source>Metre mark</source>
        <translation>Metermarke</translation>
    </message>
    <message>
        <source>Runs to, m</source>
        <translation>Läuft bis, m</translation>
    </message>
    <message>
        <source>From the edge, mm</source>
        <translation>Ab Kante, mm</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>per 100 m²</source>
        <translation>je 100 m²</translation>
    </message>
    <message>
        <source>per 100 yd²</source>
        <translation>je 100 yd²</translation>
    </message>
    <message>
        <source>Most points</source>
        <translation>Max. Punkte</translation>
    </message>
    <message>
        <source>Unit of the points</source>
        <translation>Einheit der Punkte</translation>
    </message>
    <message>
        <source>Lowest pilling grade</source>
        <translation>Mindest-Pillnote</translation>
    </message>
    <message>
        <source>Pilling stage</source>
        <translation>Stufe der Pillnote</translation>
    </message>
    <message>
        <source>“%1” is no limit: it must be above zero.</source>
        <translation>„%1“ ist kein Grenzwert: Er muss über null liegen.</translation>
    </message>
    <message>
        <source>The unit is missing. Head the column “max points per 100 m2” or “max points per 100 yd2”.</source>
        <translation>Die Einheit fehlt. Nennen Sie die Spalte „max points per 100 m2“ oder „max points per 100 yd2“.</translation>
    </message>
    <message>
        <source>Line %1, column “%2”: %3</source>
        <translation>Zeile %1, Spalte „%2“: %3</translation>
    </message>
    <message>
        <source>The table lists no samples below its header.</source>
        <translation>Die Tabelle enthält unter der Kopfzeile keine Proben.</translation>
    </message>
    <message>
        <source>Line %1 has nothing in the column “%2”.</source>
        <translation>In Zeile %1 ist die Spalte „%2“ leer.</translation>
    </message>
    <message>
        <source>Lines %1 and %2 both name the sample “%3”.</source>
        <translation>Die Zeilen %1 und %2 nennen beide die Probe „%3“.</translation>
    </message>
    <message>
        <source>This is no Pickglass project.</source>
        <translation>Dies ist kein Pickglass-Projekt.</translation>
    </message>
    <message>
        <source>The project was saved by a newer Pickglass, in format %1, and this one reads up to format %2. Update Pickglass to open it. The project is unchanged.</source>
        <translation>Das Projekt wurde mit einem neueren Pickglass im Format %1 gespeichert; dieses liest bis Format %2. Aktualisieren Sie Pickglass, um es zu öffnen. Das Projekt ist unverändert.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Checksum</source>
        <translation>Prüfsumme</translation>
    </message>
    <message>
        <source>Imported from</source>
        <translation>Importiert aus</translation>
    </message>
    <message>
        <source>Pixels per mm</source>
        <translation>Pixel je mm</translation>
    </message>
    <message>
        <source>Source of the scale</source>
        <translation>Quelle des Maßstabs</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Camera set-up</source>
        <translation>Kameraaufbau</translation>
    </message>
    <message>
        <source>Flat field</source>
        <translation>Flatfield</translation>
    </message>
    <message>
        <source>Place of the cube</source>
        <translation>Ort des Datenwürfels</translation>
    </message>
    <message>
        <source>Quarter turns</source>
        <translation>Vierteldrehungen</translation>
    </message>
    <message>
        <source>White panel</source>
        <translation>Weißstandard</translation>
    </message>
    <message>
        <source>Excluded bands</source>
        <translation>Ausgeschlossene Bänder</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Added by hand</source>
        <translation>Von Hand hinzugefügt</translation>
    </message>
    <message>
        <source>Confirmation withdrawn</source>
        <translation>Bestätigung zurückgenommen</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>Nr. %1</translation>
    </message>
    <message>
        <source>DRAFT, not authorised</source>
        <translation>ENTWURF, nicht freigegeben</translation>
    </message>
    <message>
        <source>This report replaces No. %1</source>
        <translation>Dieser Bericht ersetzt Nr. %1</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>Remarks and deviations</source>
        <translation>Bemerkungen und Abweichungen</translation>
    </message>
    <message>
        <source>Prepared by</source>
        <translation>Erstellt von</translation>
    </message>
    <message>
        <source>Authorised by</source>
        <translation>Freigegeben von</translation>
    </message>
    <message>
        <source>Nobody: this is a draft</source>
        <translation>Niemandem: Dies ist ein Entwurf</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>Software</translation>
    </message>
    <message>
        <source>Authorisation</source>
        <translation>Freigabe</translation>
    </message>
    <message>
        <source>The results relate only to the items tested. End of the report.</source>
        <translation>Die Ergebnisse beziehen sich nur auf die geprüften Gegenstände. Ende des Berichts.</translation>
    </message>
    <message>
        <source>Report No. %1</source>
        <translation>Bericht Nr. %1</translation>
    </message>
    <message>
        <source>DRAFT</source>
        <translation>ENTWURF</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>%L1 mm</source>
        <translation>%L1 mm</translation>
    </message>
    <message>
        <source>No frame has a scale, so none can be placed on the roll. Set the frames&apos; scale.</source>
        <translation>Keine Aufnahme hat einen Maßstab, daher lässt sich keine auf der Rolle anordnen. Legen Sie den Maßstab der Aufnahmen fest.</translation>
    </message>
    <message>
        <source>The overlap must be shorter than a frame, which is %L1 mm long.</source>
        <translation>Die Überlappung muss kürzer sein als eine Aufnahme, die %L1 mm lang ist.</translation>
    </message>
    <message>
        <source>Frame %1 would start at %L2 m, past the roll&apos;s end. Check the length, the overlap and the scale.</source>
        <translation>Aufnahme %1 begänne bei %L2 m, hinter dem Rollenende. Kontrollieren Sie Länge, Überlappung und Maßstab.</translation>
    </message>
    <message>
        <source>Frame %1 has a defect past the roll&apos;s end. Check the length, the overlap and the scale.</source>
        <translation>Aufnahme %1 hat einen Fehler hinter dem Rollenende. Kontrollieren Sie Länge, Überlappung und Maßstab.</translation>
    </message>
    <message>
        <source>Enter the roll&apos;s length and usable width.</source>
        <translation>Geben Sie Länge und Nutzbreite der Rolle ein.</translation>
    </message>
    <message>
        <source>A fault is logged up to %L1 m, past the roll&apos;s end.</source>
        <translation>Ein Fehler ist bis %L1 m eingetragen, hinter dem Rollenende.</translation>
    </message>
    <message>
        <source>Made by hand or imported</source>
        <translation>Von Hand erstellt oder importiert</translation>
    </message>
    <message>
        <source>Cells that a person changed: %1</source>
        <translation>Von einer Person geänderte Zellen: %1</translation>
    </message>
    <message>
        <source>Patch</source>
        <comment>of a knitted swatch</comment>
        <translation>Ausschnitt</translation>
    </message>
    <message>
        <source>motifs</source>
        <translation>Motive</translation>
    </message>
    <message>
        <source>motifs, truth by %1</source>
        <translation>Motive, Soll von %1</translation>
    </message>
    <message>
        <source>%1: there is no empty place left for it after the marked one.</source>
        <translation>%1: Ab dem markierten Platz ist keiner mehr dafür frei.</translation>
    </message>
    <message>
        <source>Confirmed by %1 on %2.</source>
        <translation>Bestätigt von %1 am %2.</translation>
    </message>
    <message>
        <source>Line %1, wale %2: “%3” is not in the set “%4”.</source>
        <translation>Zeile %1, Stäbchen %2: „%3“ gehört nicht zum Satz „%4“.</translation>
    </message>
    <message>
        <source>The cube is %1 × %2 pixels; the limit is %L3 a side and %4 megapixels.</source>
        <translation>Der Datenwürfel misst %1 × %2 Pixel; die Grenze liegt bei %L3 je Seite und %4 Megapixeln.</translation>
    </message>
    <message>
        <source>The table has more than the limit of %L1 columns or %L2 cells.</source>
        <translation>Die Tabelle überschreitet die Grenze von %L1 Spalten oder %L2 Zellen.</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Nicht angegeben</translation>
    </message>
    <message>
        <source>“%1” in the project&apos;s folder has a name that a backup cannot hold. Rename it.</source>
        <translation>„%1“ im Projektordner hat einen Namen, den eine Sicherung nicht aufnehmen kann. Benennen Sie die Datei um.</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Darunter</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Darüber</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>To the left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Always 4</source>
        <translation>Immer 4</translation>
    </message>
    <message>
        <source>2 or 4, by size</source>
        <translation>2 oder 4, nach Größe</translation>
    </message>
    <message>
        <source>The file&apos;s resolution</source>
        <translation>Die Auflösung der Datei</translation>
    </message>
    <message>
        <source>A camera set-up</source>
        <translation>Ein Kameraaufbau</translation>
    </message>
    <message>
        <source>A drawn line</source>
        <translation>Eine gezeichnete Linie</translation>
    </message>
    <message>
        <source>The disc&apos;s diameter</source>
        <translation>Der Durchmesser der Ronde</translation>
    </message>
    <message>
        <source>Region analysed</source>
        <translation>Analysierter Bereich</translation>
    </message>
    <message>
        <source>The result above is the observers&apos; alone. These measures include any corrections that a person made to the pills. The suggestion is the machine&apos;s, with the range in which a person&apos;s grade should lie four times in five.</source>
        <translation>Das obige Ergebnis stammt allein von den Beurteilern. Diese Messwerte berücksichtigen etwaige Korrekturen der Pills durch eine Person. Der Vorschlag stammt von der Software, mit der Spanne, in der die Note einer Person in vier von fünf Fällen liegen sollte.</translation>
    </message>
    <message>
        <source>Unpacked, the workbook is larger than the limit of %L1 MB.</source>
        <translation>Entpackt ist die Arbeitsmappe größer als die Grenze von %L1 MB.</translation>
    </message>
    <message>
        <source>Line %1 has a number among the labels&apos; names. Number both the wales and the courses, or neither.</source>
        <translation>Zeile %1 enthält eine Zahl zwischen den Namen der Labels. Nummerieren Sie Stäbchen und Reihen, oder keines von beiden.</translation>
    </message>
    <message>
        <source>Line %1: give the limit per 100 m² or per 100 yd², not both.</source>
        <translation>Zeile %1: Geben Sie den Grenzwert je 100 m² oder je 100 yd² an, nicht beide.</translation>
    </message>
    <message>
        <source>Cut off by the region</source>
        <translation>Vom Bereich angeschnitten</translation>
    </message>
</context>
<context>
    <name>pickglass::AnalysisJobs</name>
    <message>
        <source>No specimen</source>
        <translation>Keine Messprobe</translation>
    </message>
    <message>
        <source>Import photographs or captures, and their results appear here.</source>
        <translation>Importieren Sie Fotos oder Aufnahmen; ihre Ergebnisse erscheinen hier.</translation>
    </message>
    <message>
        <source>It could not be analysed</source>
        <translation>Analyse nicht möglich</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>%1 (%L2 selected)</source>
        <translation>%1 (%L2 gewählt)</translation>
    </message>
</context>
<context>
    <name>pickglass::AnnotationPanel</name>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>The keys [ and ] change it</source>
        <translation>Änderbar mit den Tasten [ und ]</translation>
    </message>
    <message>
        <source>How many of 255 shades the wand may stray from the colour clicked</source>
        <translation>Um wie viele von 255 Stufen der Zauberstab von der angeklickten Farbe abweichen darf</translation>
    </message>
    <message>
        <source>Brush width</source>
        <translation>Pinselbreite</translation>
    </message>
    <message>
        <source>Wand tolerance</source>
        <translation>Zauberstab-Toleranz</translation>
    </message>
    <message>
        <source>Each person draws a version of their own, saved stroke by stroke. Results are measured against the one that is the truth.</source>
        <translation>Jede Person zeichnet eine eigene Version, die Strich für Strich gespeichert wird. Ergebnisse werden an der gemessen, die als Sollmaske gilt.</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pinsel</translation>
    </message>
    <message>
        <source>Drag to paint. Shift+click draws a straight line; [ and ] size the brush; Space pans.</source>
        <translation>Ziehen zeichnet. Umschalt+Klick zieht eine Gerade; [ und ] ändern die Pinselbreite; die Leertaste verschiebt das Bild.</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Radierer</translation>
    </message>
    <message>
        <source>Drag to erase. [ and ] size the eraser; Space pans.</source>
        <translation>Ziehen radiert. [ und ] ändern die Radiererbreite; die Leertaste verschiebt das Bild.</translation>
    </message>
    <message>
        <source>&amp;Polygon</source>
        <translation>Pol&amp;ygon</translation>
    </message>
    <message>
        <source>Click the corners or drag to trace. Enter closes; Backspace takes a corner back.</source>
        <translation>Klicken Sie die Ecken an oder fahren Sie den Umriss nach. Die Eingabetaste schließt ihn; die Rücktaste nimmt eine Ecke zurück.</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>Re&amp;chteck</translation>
    </message>
    <message>
        <source>Drag a rectangle to paint.</source>
        <translation>Ziehen Sie ein Rechteck, um es auszumalen.</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Füllen</translation>
    </message>
    <message>
        <source>Click inside a closed outline to fill it, or on a mark to change its class.</source>
        <translation>Klicken Sie in einen geschlossenen Umriss, um ihn zu füllen, oder auf eine Markierung, um ihre Klasse zu ändern.</translation>
    </message>
    <message>
        <source>&amp;Wand</source>
        <translation>&amp;Zauberstab</translation>
    </message>
    <message>
        <source>Click a colour to paint all of it that hangs together and is in view.</source>
        <translation>Klicken Sie auf eine Farbe, um ihre zusammenhängende, sichtbare Fläche auszumalen.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>Zauberstab</translation>
    </message>
    <message>
        <source>Narrower Brush</source>
        <translation>Schmalerer Pinsel</translation>
    </message>
    <message>
        <source>Wider Brush</source>
        <translation>Breiterer Pinsel</translation>
    </message>
</context>
<context>
    <name>pickglass::BackupMenu</name>
    <message>
        <source>Backup</source>
        <translation>Sicherung</translation>
    </message>
    <message>
        <source>&amp;Backup</source>
        <translation>Si&amp;cherung</translation>
    </message>
    <message>
        <source>Backup (*.zip)</source>
        <translation>Sicherung (*.zip)</translation>
    </message>
    <message>
        <source>Choose a Backup</source>
        <translation>Sicherung wählen</translation>
    </message>
    <message>
        <source>&amp;Back Up the Project…</source>
        <translation>Projekt &amp;sichern…</translation>
    </message>
    <message>
        <source>Back Up the Project</source>
        <translation>Projekt sichern</translation>
    </message>
    <message>
        <source>&amp;Check a Backup…</source>
        <translation>Sicherung &amp;prüfen…</translation>
    </message>
    <message>
        <source>&amp;Restore a Backup…</source>
        <translation>Sicherung &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Projekt wird gesichert</translation>
    </message>
    <message>
        <source>The backup is saved and checked. Cubes that lie outside the project&apos;s folder are not in it.</source>
        <translation>Die Sicherung ist gespeichert und geprüft. Datenwürfel außerhalb des Projektordners sind nicht enthalten.</translation>
    </message>
    <message>
        <source>The backup is saved and checked.</source>
        <translation>Die Sicherung ist gespeichert und geprüft.</translation>
    </message>
    <message>
        <source>Checking the backup</source>
        <translation>Sicherung wird geprüft</translation>
    </message>
    <message>
        <source>Every file in the backup is as it was saved.</source>
        <translation>Jede Datei der Sicherung ist unverändert.</translation>
    </message>
    <message>
        <source>Restoring the backup</source>
        <translation>Sicherung wird wiederhergestellt</translation>
    </message>
</context>
<context>
    <name>pickglass::BrushTool</name>
    <message>
        <source>Brush Stroke</source>
        <translation>Pinselstrich</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
</context>
<context>
    <name>pickglass::CalibrationDialog</name>
    <message numerus="yes">
        <source>Also for the %n other selected specimen(s) of this size</source>
        <translation>
            <numerusform>Auch für %n weitere gewählte Messprobe dieser Größe</numerusform>
            <numerusform>Auch für %n weitere gewählte Messproben dieser Größe</numerusform>
        </translation>
    </message>
    <message>
        <source>Set the Scale</source>
        <translation>Maßstab festlegen</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>The line is %1 long in the photograph.</source>
        <translation>Die Linie ist im Foto %1 lang.</translation>
    </message>
    <message>
        <source>Its true length</source>
        <translation>Wahre Länge</translation>
    </message>
    <message>
        <source>%L1 pixels per mm, or %L2 dpi</source>
        <translation>%L1 Pixel je mm oder %L2 dpi</translation>
    </message>
</context>
<context>
    <name>pickglass::CameraChooser</name>
    <message>
        <source>Camera &amp;Set-up</source>
        <translation>&amp;Kameraaufbau</translation>
    </message>
    <message>
        <source>The scale and flat field that photographs get as they are imported</source>
        <translation>Maßstab und Flatfield, die Fotos beim Import erhalten</translation>
    </message>
    <message>
        <source>No camera set-up</source>
        <translation>Kein Kameraaufbau</translation>
    </message>
    <message>
        <source>&amp;New Set-up…</source>
        <translation>&amp;Neuer Aufbau…</translation>
    </message>
    <message>
        <source>&amp;Edit This Set-up…</source>
        <translation>Diesen Aufbau &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Delete This Set-up…</source>
        <translation>Diesen Aufbau &amp;löschen…</translation>
    </message>
    <message>
        <source>Delete the set-up “%1”? Specimens already imported keep their scale and flat field.</source>
        <translation>Den Aufbau „%1“ löschen? Bereits importierte Messproben behalten Maßstab und Flatfield.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>pickglass::CameraDialog</name>
    <message>
        <source>No scale</source>
        <translation>Kein Maßstab</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Camera Set-up</source>
        <translation>Kameraaufbau</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Choose a Picture…</source>
        <translation>Bild wählen…</translation>
    </message>
    <message>
        <source>A set-up is a camera at a fixed distance under fixed lamps. Photographs of its size get its scale and flat field as they are imported. To measure the scale, first draw a line of known length on one of them.</source>
        <translation>Ein Aufbau ist eine Kamera in festem Abstand unter festen Lampen. Fotos seiner Größe erhalten beim Import seinen Maßstab und sein Flatfield. Um den Maßstab zu messen, ziehen Sie zuerst auf einem davon eine Linie bekannter Länge.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Width and height</source>
        <translation>Breite und Höhe</translation>
    </message>
    <message>
        <source>Pixels per mm</source>
        <translation>Pixel je mm</translation>
    </message>
    <message>
        <source>Flat field</source>
        <translation>Flatfield</translation>
    </message>
    <message>
        <source>Picture of a Blank Card</source>
        <translation>Bild einer leeren Karte</translation>
    </message>
    <message>
        <source>It is %1 × %2 pixels, but the set-up is for %3 × %4.</source>
        <translation>Es hat %1 × %2 Pixel, der Aufbau gilt aber für %3 × %4.</translation>
    </message>
    <message>
        <source>Another set-up has this name.</source>
        <translation>Ein anderer Aufbau hat diesen Namen.</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Bild wird gelesen…</translation>
    </message>
    <message>
        <source>To even out the light, photograph a blank grey card that fills the frame.</source>
        <translation>Um die Beleuchtung auszugleichen, fotografieren Sie formatfüllend eine leere Graukarte.</translation>
    </message>
    <message>
        <source>The light will be evened out.</source>
        <translation>Die Beleuchtung wird ausgeglichen.</translation>
    </message>
</context>
<context>
    <name>pickglass::Canvas</name>
    <message>
        <source>Arrows move; hold Space to drag</source>
        <translation>Pfeiltasten bewegen; Leertaste halten zum Ziehen</translation>
    </message>
</context>
<context>
    <name>pickglass::ClassList</name>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>The digit keys choose a class. Right-click to add or change one.</source>
        <translation>Die Zifferntasten wählen eine Klasse. Per Rechtsklick legen Sie eine an oder ändern sie.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>New Class…</source>
        <translation>Neue Klasse…</translation>
    </message>
    <message>
        <source>Add Class</source>
        <translation>Klasse hinzufügen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Rename Class</source>
        <translation>Klasse umbenennen</translation>
    </message>
    <message>
        <source>Change Colour…</source>
        <translation>Farbe ändern…</translation>
    </message>
    <message>
        <source>Change Colour</source>
        <translation>Farbe ändern</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
</context>
<context>
    <name>pickglass::ComparisonPanel</name>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Übersehen</translation>
    </message>
    <message>
        <source>False alarm</source>
        <translation>Fehlalarm</translation>
    </message>
    <message>
        <source>Evaluate Settings on Many Specimens…</source>
        <translation>An vielen Messproben auswerten…</translation>
    </message>
    <message>
        <source>There is no truth to measure against. Draw it under Annotate, or import masks from the Truth menu.</source>
        <translation>Es gibt keine Sollmaske zum Vergleich. Zeichnen Sie sie unter „Markieren“, oder importieren Sie Masken im Menü „Solldaten“.</translation>
    </message>
    <message>
        <source>There is no up-to-date result to measure. Analyse the specimen first.</source>
        <translation>Es gibt kein aktuelles Ergebnis zum Vergleich. Analysieren Sie zuerst die Messprobe.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>Run %1, as the machine gave it, against the version “%2”.</source>
        <translation>Lauf %1, wie von der Software geliefert, gegen die Version „%2“.</translation>
    </message>
</context>
<context>
    <name>pickglass::DendrogramPlot</name>
    <message>
        <source>Click a branch, or drag the dashed cut</source>
        <translation>Ast anklicken oder Schnitt ziehen</translation>
    </message>
    <message>
        <source>Merge height</source>
        <translation>Fusionshöhe</translation>
    </message>
</context>
<context>
    <name>pickglass::DragTool</name>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
</context>
<context>
    <name>pickglass::EvaluationDialog</name>
    <message>
        <source>Evaluate Settings</source>
        <translation>Einstellungen auswerten</translation>
    </message>
    <message>
        <source>How well does it do on your cloth?</source>
        <translation>Wie gut gelingt es bei Ihrer Ware?</translation>
    </message>
    <message>
        <source>Evaluate analyses each specimen that has a truth, and measures the result against it. Nothing in the project is changed.</source>
        <translation>„Auswerten“ analysiert jede Messprobe mit Sollmaske und misst das Ergebnis daran. Im Projekt ändert sich nichts.</translation>
    </message>
    <message>
        <source>A setting picked on these specimens will do somewhat worse on others: check it on some that you kept aside.</source>
        <translation>Eine an diesen Messproben gewählte Einstellung schneidet bei anderen etwas schlechter ab: Überprüfen Sie sie an zurückgehaltenen.</translation>
    </message>
    <message>
        <source>Setting A</source>
        <translation>Einstellung A</translation>
    </message>
    <message>
        <source>Compare with setting B</source>
        <translation>Mit Einstellung B vergleichen</translation>
    </message>
    <message>
        <source>Use on the Page</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Specimens with a truth in the project: %1. Select several to narrow this.</source>
        <translation>Messproben mit Sollmaske im Projekt: %1. Wählen Sie mehrere, um einzugrenzen.</translation>
    </message>
    <message>
        <source>Specimens with a truth among the %1 selected: %2.</source>
        <translation>Messproben mit Sollmaske unter den %1 gewählten: %2.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>Auswertung läuft</translation>
    </message>
    <message>
        <source>Stop (%1 of %2 done)</source>
        <translation>Anhalten (%1 von %2)</translation>
    </message>
    <message>
        <source>The figures cover only %1 of %2 specimens. %3</source>
        <translation>Die Kennzahlen umfassen nur %1 von %2 Messproben. %3</translation>
    </message>
</context>
<context>
    <name>pickglass::GradePlot</name>
    <message>
        <source>Grade against stage</source>
        <translation>Note je Stufe</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Mindestnote</translation>
    </message>
</context>
<context>
    <name>pickglass::HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>The whole project (the latest %L1 changes)</source>
        <translation>Das ganze Projekt (die letzten %L1 Änderungen)</translation>
    </message>
    <message>
        <source>The specimen “%1” and its sample</source>
        <translation>Die Messprobe „%1“ und ihre Probe</translation>
    </message>
</context>
<context>
    <name>pickglass::Importer</name>
    <message>
        <source>There are no photographs or cubes in this folder.</source>
        <translation>Dieser Ordner enthält weder Fotos noch Datenwürfel.</translation>
    </message>
    <message>
        <source>Looking for photographs and cubes</source>
        <translation>Fotos und Datenwürfel werden gesucht</translation>
    </message>
    <message numerus="yes">
        <source>Importing %n cube(s)</source>
        <translation>
            <numerusform>%n Datenwürfel wird importiert</numerusform>
            <numerusform>%n Datenwürfel werden importiert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Importing %n photograph(s)</source>
        <translation>
            <numerusform>%n Foto wird importiert</numerusform>
            <numerusform>%n Fotos werden importiert</numerusform>
        </translation>
    </message>
    <message>
        <source>Generating demo specimens</source>
        <translation>Demo-Messproben werden generiert</translation>
    </message>
    <message>
        <source>As generated</source>
        <translation>Wie generiert</translation>
    </message>
    <message>
        <source>Link to the Cube</source>
        <translation>Datenwürfel verknüpfen</translation>
    </message>
    <message>
        <source>It is in the project already, as “%1”.</source>
        <translation>Bereits im Projekt, als „%1“.</translation>
    </message>
    <message>
        <source>Import Samples</source>
        <translation>Proben importieren</translation>
    </message>
    <message>
        <source>These columns were not used: %1.</source>
        <translation>Diese Spalten wurden nicht verwendet: %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Importing samples</source>
        <translation>Proben werden importiert</translation>
    </message>
</context>
<context>
    <name>pickglass::IssuedReportsDialog</name>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Issued</source>
        <translation>Ausgestellt</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Kunde</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>Authorised by</source>
        <translation>Freigegeben von</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Issued Reports</source>
        <translation>Ausgestellte Berichte</translation>
    </message>
    <message>
        <source>Replaced by %1</source>
        <translation>Ersetzt durch %1</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>Gültig</translation>
    </message>
    <message>
        <source>Save a Copy and Open It…</source>
        <translation>Kopie speichern und öffnen…</translation>
    </message>
    <message>
        <source>None yet. Select specimens and choose Report.</source>
        <translation>Noch keine. Wählen Sie Messproben und dann „Bericht“.</translation>
    </message>
    <message>
        <source>To correct one, make the report again and name the one that it replaces.</source>
        <translation>Zur Korrektur erstellen Sie den Bericht neu und geben an, welchen er ersetzt.</translation>
    </message>
    <message>
        <source>Save the Report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>Saving the report</source>
        <translation>Bericht wird gespeichert</translation>
    </message>
    <message>
        <source>The project&apos;s copy of this report is missing or was altered. Restore it from a backup.</source>
        <translation>Die Kopie dieses Berichts im Projekt fehlt oder wurde verändert. Stellen Sie sie aus einer Sicherung wieder her.</translation>
    </message>
</context>
<context>
    <name>pickglass::Job</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>pickglass::JobRow</name>
    <message>
        <source>Show All…</source>
        <translation>Alle zeigen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 von %2 fertig</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Cancelled after %1 of %2</source>
        <translation>Abgebrochen nach %1 von %2</translation>
    </message>
    <message>
        <source>There was nothing to do</source>
        <translation>Es war nichts zu tun</translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n fehlgeschlagen</numerusform>
            <numerusform>%n fehlgeschlagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>pickglass::LaboratoryDialog</name>
    <message>
        <source>Laboratory</source>
        <translation>Labor</translation>
    </message>
    <message>
        <source>Up to eight lines</source>
        <translation>Bis zu acht Zeilen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Anschrift</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Choose the Logo</source>
        <translation>Logo wählen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
</context>
<context>
    <name>pickglass::MainWindow</name>
    <message>
        <source>Project %1</source>
        <translation>Projekt %1</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>&amp;Neues Projekt…</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>Projekt ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Choose a Project&apos;s Folder</source>
        <translation>Projektordner wählen</translation>
    </message>
    <message>
        <source>Open the &amp;Demo Project</source>
        <translation>&amp;Demoprojekt öffnen</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>Projekt &amp;schließen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Specimen</source>
        <translation>&amp;Messprobe</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>A&amp;nalyse</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Sichtung</translation>
    </message>
    <message>
        <source>&amp;Truth</source>
        <translation>S&amp;olldaten</translation>
    </message>
    <message>
        <source>Re&amp;ports</source>
        <translation>Be&amp;richte</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;About Pickglass</source>
        <translation>Über &amp;Pickglass</translation>
    </message>
    <message>
        <source>About Pickglass</source>
        <translation>Über Pickglass</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Pickglass %1&lt;/h3&gt;&lt;p&gt;A workbench for textile laboratories.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3 or later. It comes with no warranty.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Pickglass %1&lt;/h3&gt;&lt;p&gt;Ein Arbeitsplatz für Textillabore.&lt;/p&gt;&lt;p&gt;Freie Software unter der GNU General Public License, Version 3 oder später. Ohne jede Gewährleistung.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>German and Chinese are model-translated</source>
        <translation>Deutsch und Chinesisch sind von einem Sprachmodell übersetzt</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>Fa&amp;rben</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>A job is still running. If you stop it, what it has finished is kept.</source>
        <translation>Ein Vorgang läuft noch. Wenn Sie ihn anhalten, bleibt erhalten, was schon fertig ist.</translation>
    </message>
    <message>
        <source>Stop the Job</source>
        <translation>Vorgang anhalten</translation>
    </message>
    <message>
        <source>Name the New Project&apos;s Folder</source>
        <translation>Ordner des neuen Projekts benennen</translation>
    </message>
    <message>
        <source>Demo (synthetic)</source>
        <translation>Demo (synthetisch)</translation>
    </message>
    <message>
        <source>%1 – Pickglass</source>
        <translation>%1 – Pickglass</translation>
    </message>
    <message>
        <source>Pickglass</source>
        <translation>Pickglass</translation>
    </message>
    <message>
        <source>A workbench for textile laboratories.</source>
        <translation>Ein Arbeitsplatz für Textillabore.</translation>
    </message>
    <message>
        <source>A project to open, or photographs to import.</source>
        <translation>Ein Projekt zum Öffnen oder Fotos zum Importieren.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Import a Folder</source>
        <translation>Ordner importieren</translation>
    </message>
    <message>
        <source>&amp;Import Photographs or Cubes…</source>
        <translation>Fotos oder Datenwürfel &amp;importieren…</translation>
    </message>
    <message>
        <source>Import a &amp;Folder…</source>
        <translation>&amp;Ordner importieren…</translation>
    </message>
</context>
<context>
    <name>pickglass::ManualWindow</name>
    <message>
        <source>Pickglass Manual (in English)</source>
        <translation>Pickglass-Handbuch (englisch)</translation>
    </message>
</context>
<context>
    <name>pickglass::MaskVersions</name>
    <message>
        <source>Start Blank</source>
        <translation>Leer beginnen</translation>
    </message>
    <message>
        <source>Start from Another Version</source>
        <translation>Von anderer Version ausgehen</translation>
    </message>
    <message>
        <source>Start from the Result</source>
        <translation>Vom Ergebnis ausgehen</translation>
    </message>
    <message>
        <source>Choose the Truth</source>
        <translation>Sollmaske wählen</translation>
    </message>
    <message>
        <source>Remove Version</source>
        <translation>Version entfernen</translation>
    </message>
</context>
<context>
    <name>pickglass::MatrixPlot</name>
    <message>
        <source>Blocks, in the tree&apos;s order</source>
        <translation>Blöcke, wie im Baum</translation>
    </message>
</context>
<context>
    <name>pickglass::OperatorChooser</name>
    <message>
        <source>&amp;Operator</source>
        <translation>P&amp;rüfer</translation>
    </message>
    <message>
        <source>The operator, whose name is recorded with every change</source>
        <translation>Der Prüfer, dessen Name bei jeder Änderung festgehalten wird</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Prüfer</translation>
    </message>
    <message>
        <source>&amp;New Operator…</source>
        <translation>&amp;Neuer Prüfer…</translation>
    </message>
    <message>
        <source>New Operator</source>
        <translation>Neuer Prüfer</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
</context>
<context>
    <name>pickglass::ParameterForm</name>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
</context>
<context>
    <name>pickglass::Plot</name>
    <message>
        <source>Export this plot…</source>
        <translation>Dieses Diagramm exportieren…</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>%1 lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>Export Plot</source>
        <translation>Diagramm exportieren</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
</context>
<context>
    <name>pickglass::PolygonTool</name>
    <message>
        <source>Polygon</source>
        <translation>Polygon</translation>
    </message>
</context>
<context>
    <name>pickglass::ProjectView</name>
    <message>
        <source>Analyse on I&amp;mport</source>
        <translation>Beim Import &amp;analysieren</translation>
    </message>
    <message>
        <source>&amp;Report on the Selected Specimens…</source>
        <translation>&amp;Bericht zu den gewählten Messproben…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>%1 results</source>
        <translation>%1 Ergebnisse</translation>
    </message>
    <message>
        <source>Export the Results</source>
        <translation>Ergebnisse exportieren</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>&amp;Issued Reports…</source>
        <translation>&amp;Ausgestellte Berichte…</translation>
    </message>
    <message>
        <source>&amp;Laboratory&apos;s Name and Logo…</source>
        <translation>Name und &amp;Logo des Labors…</translation>
    </message>
    <message>
        <source>Export All Results for &amp;English Excel…</source>
        <translation>Alle Ergebnisse für &amp;englisches Excel exportieren…</translation>
    </message>
    <message>
        <source>Export All Results for &amp;German Excel…</source>
        <translation>Alle Ergebnisse für &amp;deutsches Excel exportieren…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Sa&amp;mples…</source>
        <translation>Pr&amp;oben…</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>Ver&amp;lauf…</translation>
    </message>
    <message>
        <source>&amp;Analyse the Selected Specimens</source>
        <translation>Gewählte Messproben &amp;analysieren</translation>
    </message>
    <message>
        <source>Analyse All &amp;New and Out of Date</source>
        <translation>Alle &amp;neuen und veralteten analysieren</translation>
    </message>
</context>
<context>
    <name>pickglass::ReportDialog</name>
    <message>
        <source>Authorise and Issue</source>
        <translation>Freigeben und ausstellen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>DRAFT %1</source>
        <translation>ENTWURF %1</translation>
    </message>
    <message>
        <source>Preparing the report…</source>
        <translation>Bericht wird erstellt…</translation>
    </message>
    <message>
        <source>Laboratory&apos;s Name and Logo…</source>
        <translation>Name und Logo des Labors…</translation>
    </message>
    <message>
        <source>No earlier report</source>
        <translation>Kein früherer Bericht</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Your full name</source>
        <translation>Ihr vollständiger Name</translation>
    </message>
    <message>
        <source>Remarks and deviations</source>
        <translation>Bemerkungen und Abweichungen</translation>
    </message>
    <message>
        <source>Corrects and replaces</source>
        <translation>Korrigiert und ersetzt</translation>
    </message>
    <message>
        <source>Reason for the correction</source>
        <translation>Grund der Korrektur</translation>
    </message>
    <message>
        <source>Authorised by</source>
        <translation>Freigegeben von</translation>
    </message>
    <message numerus="yes">
        <source>And %n more like these.</source>
        <translation>
            <numerusform>Und %n weiterer Punkt dieser Art.</numerusform>
            <numerusform>Und %n weitere Punkte dieser Art.</numerusform>
        </translation>
    </message>
    <message>
        <source>The laboratory has no name yet.</source>
        <translation>Das Labor hat noch keinen Namen.</translation>
    </message>
    <message>
        <source>A correction needs a reason.</source>
        <translation>Eine Korrektur braucht einen Grund.</translation>
    </message>
    <message>
        <source>Nobody is named to authorise it.</source>
        <translation>Für die Freigabe ist niemand genannt.</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>Save as Draft…</source>
        <translation>Entwurf speichern…</translation>
    </message>
    <message>
        <source>Issued as No. %1, and kept in the project.</source>
        <translation>Als Nr. %1 ausgestellt und im Projekt abgelegt.</translation>
    </message>
    <message>
        <source>Ready. Once issued, a report cannot be changed, only replaced.</source>
        <translation>Bereit. Ein ausgestellter Bericht lässt sich nicht ändern, nur ersetzen.</translation>
    </message>
    <message>
        <source>It stays a draft for now:</source>
        <translation>Er bleibt vorerst ein Entwurf:</translation>
    </message>
    <message>
        <source>Saving the draft</source>
        <translation>Entwurf wird gespeichert</translation>
    </message>
</context>
<context>
    <name>pickglass::ReviewQueue</name>
    <message>
        <source>Reject (X)</source>
        <translation>Verwerfen (X)</translation>
    </message>
    <message>
        <source>Class (1–9)</source>
        <translation>Klasse (1–9)</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
    <message>
        <source>&amp;Accept, or Confirm and Go On</source>
        <translation>&amp;Annehmen, oder bestätigen und weiter</translation>
    </message>
    <message>
        <source>&amp;Reject</source>
        <translation>V&amp;erwerfen</translation>
    </message>
    <message>
        <source>&amp;Withdraw the Verdict</source>
        <translation>Urteil &amp;zurücknehmen</translation>
    </message>
    <message>
        <source>&amp;Next Finding</source>
        <translation>&amp;Nächster Befund</translation>
    </message>
    <message>
        <source>&amp;Previous Finding</source>
        <translation>&amp;Vorheriger Befund</translation>
    </message>
    <message>
        <source>Accept All Open Findings</source>
        <translation>Alle offenen Befunde annehmen</translation>
    </message>
    <message>
        <source>Reject All Open Findings</source>
        <translation>Alle offenen Befunde verwerfen</translation>
    </message>
    <message>
        <source>Accept (Enter)</source>
        <translation>Annehmen (↵)</translation>
    </message>
    <message>
        <source>Review (Enter)</source>
        <translation>Sichten (↵)</translation>
    </message>
    <message numerus="yes">
        <source>%n left to review. J and K step through them; A adds one that was missed.</source>
        <translation>
            <numerusform>Noch %n zu sichten. J und K blättern; A fügt einen übersehenen Befund hinzu.</numerusform>
            <numerusform>Noch %n zu sichten. J und K blättern; A fügt einen übersehenen Befund hinzu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next (Enter)</source>
        <translation>Weiter (↵)</translation>
    </message>
    <message>
        <source>Confirm (Enter)</source>
        <translation>Bestätigen (↵)</translation>
    </message>
    <message>
        <source>Look over the whole specimen, add anything missed with A, and confirm it.</source>
        <translation>Sehen Sie die ganze Messprobe durch, fügen Sie Übersehenes mit A hinzu und bestätigen Sie.</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Classify</source>
        <translation>Klasse zuweisen</translation>
    </message>
    <message>
        <source>Reject All</source>
        <translation>Alle verwerfen</translation>
    </message>
    <message>
        <source>Accept All</source>
        <translation>Alle annehmen</translation>
    </message>
    <message>
        <source>Withdraw Verdict</source>
        <translation>Urteil zurücknehmen</translation>
    </message>
    <message>
        <source>Add Missed Finding</source>
        <translation>Übersehenen Befund hinzufügen</translation>
    </message>
    <message>
        <source>Confirm Specimen</source>
        <translation>Messprobe bestätigen</translation>
    </message>
</context>
<context>
    <name>pickglass::RunChooser</name>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Choose Another Run</source>
        <translation>Anderen Lauf wählen</translation>
    </message>
    <message>
        <source>Run %1  ·  %2  ·  %3</source>
        <translation>Lauf %1  ·  %2  ·  %3</translation>
    </message>
    <message>
        <source>Pickglass %1</source>
        <translation>Pickglass %1</translation>
    </message>
</context>
<context>
    <name>pickglass::SampleForm</name>
    <message>
        <source>No limit</source>
        <translation>Kein Grenzwert</translation>
    </message>
    <message>
        <source>Not agreed</source>
        <translation>Nicht vereinbart</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Kunde</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Auftrag</translation>
    </message>
    <message>
        <source>Lot</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>year-month-day</source>
        <translation>Jahr-Monat-Tag</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>The buyer&apos;s limits</source>
        <translation>Grenzwerte des Abnehmers</translation>
    </message>
    <message>
        <source>Most defect points</source>
        <translation>Max. Fehlerpunkte</translation>
    </message>
    <message>
        <source>Lowest pilling grade</source>
        <translation>Mindest-Pillnote</translation>
    </message>
    <message>
        <source>At rubs, turns or minutes</source>
        <translation>Bei Touren, Umdr. oder min</translation>
    </message>
</context>
<context>
    <name>pickglass::SamplesDialog</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message numerus="yes">
        <source>Assign the %n Selected Specimen(s)</source>
        <translation>
            <numerusform>%n gewählte Messprobe zuordnen</numerusform>
            <numerusform>%n gewählte Messproben zuordnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Import Table…</source>
        <translation>Tabelle importieren…</translation>
    </message>
    <message>
        <source>A sample is the cloth that a customer sent. Add one, or import a table, and assign its specimens to it.</source>
        <translation>Eine Probe ist die Ware, die ein Kunde eingesandt hat. Legen Sie eine an oder importieren Sie eine Tabelle, und ordnen Sie ihr die Messproben zu.</translation>
    </message>
    <message>
        <source>Remove Sample</source>
        <translation>Probe entfernen</translation>
    </message>
    <message>
        <source>Import Samples</source>
        <translation>Proben importieren</translation>
    </message>
    <message>
        <source>Tables (*.csv *.CSV *.tsv *.txt *.xlsx);;All files (*)</source>
        <translation>Tabellen (*.csv *.CSV *.tsv *.txt *.xlsx);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Assign to Sample</source>
        <translation>Einer Probe zuordnen</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Sample %1</source>
        <translation>Probe %1</translation>
    </message>
    <message>
        <source>Add Sample</source>
        <translation>Probe hinzufügen</translation>
    </message>
    <message>
        <source>A sample needs a name.</source>
        <translation>Eine Probe braucht einen Namen.</translation>
    </message>
    <message>
        <source>Another sample is called “%1” already.</source>
        <translation>Eine andere Probe heißt bereits „%1“.</translation>
    </message>
    <message>
        <source>Edit Sample</source>
        <translation>Probe bearbeiten</translation>
    </message>
</context>
<context>
    <name>pickglass::SettingsForm</name>
    <message>
        <source>Settings saved under a name, such as a fabric&apos;s. The command line takes them with --preset.</source>
        <translation>Einstellungen, gespeichert unter einem Namen, etwa dem einer Ware. Die Befehlszeile übernimmt sie mit --preset.</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Save These Settings As…</source>
        <translation>Einstellungen speichern unter…</translation>
    </message>
    <message>
        <source>Save Preset</source>
        <translation>Vorlage speichern</translation>
    </message>
    <message>
        <source>Name, such as the fabric&apos;s</source>
        <translation>Name, etwa der Ware</translation>
    </message>
    <message>
        <source>Replace the preset “%1”?</source>
        <translation>Die Vorlage „%1“ ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Delete This Preset…</source>
        <translation>Diese Vorlage löschen…</translation>
    </message>
    <message>
        <source>Delete the preset “%1”?</source>
        <translation>Die Vorlage „%1“ löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>pickglass::SpecimenModel</name>
    <message>
        <source>Imported from %1</source>
        <translation>Importiert aus %1</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Synthetisch</translation>
    </message>
    <message>
        <source>Synthetic · %1</source>
        <translation>Synthetisch · %1</translation>
    </message>
</context>
<context>
    <name>pickglass::SpecimenPanel</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Searches names, samples, customers, orders, lots and colours</source>
        <translation>Sucht in Namen, Proben, Kunden, Aufträgen, Partien und Farben</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>Jeder Status</translation>
    </message>
    <message>
        <source>Flawed</source>
        <translation>Fehlerhaft</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Fehlerfrei</translation>
    </message>
    <message>
        <source>To check</source>
        <translation>Zu kontrollieren</translation>
    </message>
    <message>
        <source>Not analysed</source>
        <translation>Nicht analysiert</translation>
    </message>
    <message>
        <source>To confirm</source>
        <translation>Zu bestätigen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Assign to Sa&amp;mple</source>
        <translation>Einer Pr&amp;obe zuordnen</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>Remove from Pro&amp;ject</source>
        <translation>Aus dem Pro&amp;jekt entfernen</translation>
    </message>
    <message>
        <source>Pre&amp;vious Specimen</source>
        <translation>&amp;Vorherige Messprobe</translation>
    </message>
    <message>
        <source>Ne&amp;xt Specimen</source>
        <translation>&amp;Nächste Messprobe</translation>
    </message>
    <message>
        <source>Select &amp;All Listed</source>
        <translation>&amp;Alle in der Liste auswählen</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Assign to Sample</source>
        <translation>Einer Probe zuordnen</translation>
    </message>
    <message>
        <source>No sample</source>
        <translation>Keine Probe</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n specimen(s), with their verdicts, masks, grades or charts, from the project? Undo brings them back only until the project is closed.</source>
        <translation>
            <numerusform>%n Messprobe samt Urteilen, Masken, Noten und Patronen aus dem Projekt entfernen? Rückgängig geht das nur, bis das Projekt geschlossen wird.</numerusform>
            <numerusform>%n Messproben samt Urteilen, Masken, Noten und Patronen aus dem Projekt entfernen? Rückgängig geht das nur, bis das Projekt geschlossen wird.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n Specimen(s)</source>
        <translation>
            <numerusform>%n Messprobe entfernen</numerusform>
            <numerusform>%n Messproben entfernen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n specimen(s)</source>
        <translation>
            <numerusform>%n Messprobe</numerusform>
            <numerusform>%n Messproben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n specimen(s) match</source>
        <translation>
            <numerusform>Treffer: %1 von %n Messprobe</numerusform>
            <numerusform>Treffer: %1 von %n Messproben</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 selected</source>
        <translation>%1, %2 gewählt</translation>
    </message>
</context>
<context>
    <name>pickglass::SpecimenView</name>
    <message>
        <source>no scale yet, so sizes are in pixels</source>
        <translation>noch kein Maßstab, Größen daher in Pixeln</translation>
    </message>
    <message>
        <source>%L1 px/mm</source>
        <translation>%L1 px/mm</translation>
    </message>
    <message>
        <source>%1, from the file&apos;s %L2 dpi</source>
        <translation>%1, aus den %L2 dpi der Datei</translation>
    </message>
    <message>
        <source>%1, from the set-up “%2”</source>
        <translation>%1, aus dem Aufbau „%2“</translation>
    </message>
    <message>
        <source>%1, from the disc&apos;s diameter</source>
        <translation>%1, aus dem Durchmesser der Ronde</translation>
    </message>
    <message>
        <source>%1, from a drawn line</source>
        <translation>%1, aus einer gezogenen Linie</translation>
    </message>
    <message>
        <source>Select and &amp;Pan</source>
        <translation>Aus&amp;wählen und verschieben</translation>
    </message>
    <message>
        <source>Mark the &amp;Region to Analyse</source>
        <translation>Analyse&amp;bereich markieren</translation>
    </message>
    <message>
        <source>Drag a rectangle round the cloth to analyse. Esc cancels.</source>
        <translation>Ziehen Sie ein Rechteck um die zu analysierende Ware. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Set the &amp;Scale by a Line</source>
        <translation>&amp;Maßstab per Linie festlegen</translation>
    </message>
    <message>
        <source>Drag a line along something of known length, such as a ruler. Esc cancels.</source>
        <translation>Ziehen Sie eine Linie entlang einer bekannten Länge, etwa an einem Lineal. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Clear the Region</source>
        <translation>Bereich löschen</translation>
    </message>
    <message>
        <source>Clear the Scale</source>
        <translation>Maßstab löschen</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>Ins Fenster &amp;einpassen</translation>
    </message>
    <message>
        <source>&amp;Actual Pixels</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>Show O&amp;verlays</source>
        <translation>Über&amp;lagerungen anzeigen</translation>
    </message>
    <message>
        <source>Opacity of the overlays</source>
        <translation>Deckkraft der Überlagerungen</translation>
    </message>
    <message>
        <source>Drop photographs here</source>
        <translation>Fotos hierher ziehen</translation>
    </message>
    <message>
        <source>Files and whole folders both work. You can also choose Import, above, or pick a specimen on the left.</source>
        <translation>Dateien und ganze Ordner sind möglich. Sie können auch oben „Import“ oder links eine Messprobe wählen.</translation>
    </message>
    <message>
        <source>The photograph cannot be shown</source>
        <translation>Das Foto lässt sich nicht anzeigen</translation>
    </message>
    <message>
        <source>%1 × %2 px</source>
        <translation>%1 × %2 px</translation>
    </message>
    <message>
        <source>light evened out</source>
        <translation>Beleuchtung ausgeglichen</translation>
    </message>
    <message>
        <source>synthetic</source>
        <translation>synthetisch</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Drag a larger rectangle: at least %1 × %1 pixels.</source>
        <translation>Ziehen Sie ein größeres Rechteck: mindestens %1 × %1 Pixel.</translation>
    </message>
    <message>
        <source>Mark the Region</source>
        <translation>Bereich markieren</translation>
    </message>
    <message>
        <source>Drag a longer line: the longer it is, the truer the scale.</source>
        <translation>Ziehen Sie eine längere Linie: Je länger sie ist, desto genauer der Maßstab.</translation>
    </message>
    <message>
        <source>Set the Scale</source>
        <translation>Maßstab festlegen</translation>
    </message>
</context>
<context>
    <name>pickglass::SpectrumPlot</name>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>Lines mark the selected bands. Drag across bands to exclude them, or to take them back in.</source>
        <translation>Linien markieren die gewählten Bänder. Ziehen Sie über Bänder, um sie auszuschließen oder wieder aufzunehmen.</translation>
    </message>
</context>
<context>
    <name>pickglass::TrialResults</name>
    <message>
        <source>Found against false alarms</source>
        <translation>Treffer und Fehlalarme</translation>
    </message>
    <message>
        <source>False alarms per picture. Click a point to use it</source>
        <translation>Fehlalarme je Bild. Klick wählt einen Punkt</translation>
    </message>
    <message>
        <source>Found, %</source>
        <translation>Gefunden, %</translation>
    </message>
    <message>
        <source>Double-click a specimen to see it</source>
        <translation>Doppelklicken Sie auf eine Messprobe, um sie anzuzeigen</translation>
    </message>
    <message>
        <source>F1 and IoU are means over the pictures with marks. The others count all pictures together.</source>
        <translation>F1 und IoU sind Mittelwerte über die Bilder mit Markierungen. Die übrigen Werte zählen alle Bilder zusammen.</translation>
    </message>
    <message>
        <source>Specimen</source>
        <translation>Messprobe</translation>
    </message>
    <message>
        <source>%1
%2</source>
        <translation>%1
%2</translation>
    </message>
    <message numerus="yes">
        <source>%n specimen(s)</source>
        <translation>
            <numerusform>%n Messprobe</numerusform>
            <numerusform>%n Messproben</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: no sensitivity to vary</source>
        <translation>%1: keine einstellbare Empfindlichkeit</translation>
    </message>
    <message numerus="yes">
        <source>%1 at sensitivity %2: %3 of %4 found, %n false alarm(s)</source>
        <translation>
            <numerusform>%1 bei Empfindlichkeit %2: %3 von %4 gefunden, %n Fehlalarm</numerusform>
            <numerusform>%1 bei Empfindlichkeit %2: %3 von %4 gefunden, %n Fehlalarme</numerusform>
        </translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
</context>
<context>
    <name>pickglass::TruthTabs</name>
    <message>
        <source>Annotate</source>
        <translation>Markieren</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Back to the Resul&amp;t</source>
        <translation>Zurück zum &amp;Ergebnis</translation>
    </message>
    <message>
        <source>&amp;Compare the Result with the Truth</source>
        <translation>Ergebnis mit Sollmaske &amp;vergleichen</translation>
    </message>
    <message>
        <source>E&amp;valuate Settings…</source>
        <translation>Einstellungen &amp;auswerten…</translation>
    </message>
    <message>
        <source>&amp;Import Masks for These Specimens…</source>
        <translation>Masken für diese Messproben &amp;importieren…</translation>
    </message>
    <message>
        <source>Choose the Folder of Masks</source>
        <translation>Ordner mit Masken wählen</translation>
    </message>
    <message>
        <source>E&amp;xport Photographs, Masks and COCO…</source>
        <translation>Fotos, Masken und COCO e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Choose Where to Put the New Folder</source>
        <translation>Ort für den neuen Ordner wählen</translation>
    </message>
</context>
<context>
    <name>pickglass::VersionTable</name>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>Soll</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>IoU</source>
        <translation>IoU</translation>
    </message>
    <message>
        <source>Use as Truth</source>
        <translation>Als Sollmaske</translation>
    </message>
    <message>
        <source>F1 and IoU are each version&apos;s agreement with the one on show, pixel by pixel. 1 is the same.</source>
        <translation>F1 und IoU geben an, wie jede Version Pixel für Pixel mit der angezeigten übereinstimmt. 1 heißt gleich.</translation>
    </message>
    <message>
        <source>Remove this version</source>
        <translation>Diese Version entfernen</translation>
    </message>
    <message>
        <source>Start Mine</source>
        <translation>Eigene anlegen</translation>
    </message>
    <message>
        <source>Blank: Nothing to Mark</source>
        <translation>Leer: nichts zu markieren</translation>
    </message>
    <message>
        <source>From the Machine&apos;s Result</source>
        <translation>Aus dem automatischen Ergebnis</translation>
    </message>
    <message>
        <source>From the Version on Show</source>
        <translation>Aus der angezeigten Version</translation>
    </message>
    <message>
        <source>%1 (not begun)</source>
        <translation>%1 (nicht begonnen)</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
</context>
<context>
    <name>pickglass::WelcomePage</name>
    <message>
        <source>Recent projects</source>
        <translation>Letzte Projekte</translation>
    </message>
    <message>
        <source>Pickglass</source>
        <translation>Pickglass</translation>
    </message>
    <message>
        <source>Find defects, cut out motifs, grade pilling and chart knitting. Drop photographs or captures here to start.</source>
        <translation>Fehler finden, Motive freistellen, Pillbildung bewerten und Gestricke patronieren. Legen Sie zum Start Fotos oder Aufnahmen hier ab.</translation>
    </message>
    <message>
        <source>The demo project holds synthetic cloth, generated to try the program on.</source>
        <translation>Das Demoprojekt enthält synthetische Ware, generiert zum Ausprobieren des Programms.</translation>
    </message>
    <message>
        <source>%1   (%2)</source>
        <translation>%1   (%2)</translation>
    </message>
</context>
<context>
    <name>pickglass::defects::DefectModel</name>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>%1 with an area of %2</source>
        <translation>%1 mit einer Fläche von %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Size, %1</source>
        <translation>Größe, %1</translation>
    </message>
    <message>
        <source>At, %1</source>
        <translation>Lage, %1</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Length and width</source>
        <translation>Länge und Breite</translation>
    </message>
    <message>
        <source>The middle of the defect, from the left and from the top</source>
        <translation>Die Mitte des Fehlers, von links und von oben</translation>
    </message>
    <message>
        <source>How far it stands out from sound cloth. At the default sensitivity, 1 is just a defect.</source>
        <translation>Wie stark er sich von fehlerfreier Ware abhebt. Bei der voreingestellten Empfindlichkeit ist 1 gerade ein Fehler.</translation>
    </message>
</context>
<context>
    <name>pickglass::defects::DefectsPage</name>
    <message>
        <source>Defects</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Inspect and Review</source>
        <translation>Prüfen und sichten</translation>
    </message>
    <message>
        <source>R&amp;oll Sheets…</source>
        <translation>R&amp;ollenprotokolle…</translation>
    </message>
    <message>
        <source>Heat &amp;Map</source>
        <translation>Heat&amp;map</translation>
    </message>
    <message>
        <source>&amp;Plots of the Published Method</source>
        <translation>&amp;Diagramme des publizierten Verfahrens</translation>
    </message>
    <message>
        <source>The result cannot be shown</source>
        <translation>Das Ergebnis lässt sich nicht anzeigen</translation>
    </message>
    <message>
        <source>Not inspected</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Check the photograph</source>
        <translation>Foto kontrollieren</translation>
    </message>
    <message>
        <source>No defects</source>
        <translation>Keine Fehler</translation>
    </message>
    <message numerus="yes">
        <source>%n defect(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, confirmed</source>
        <translation>%1, bestätigt</translation>
    </message>
    <message numerus="yes">
        <source>Inspecting %n specimen(s)</source>
        <translation>
            <numerusform>%n Messprobe wird geprüft</numerusform>
            <numerusform>%n Messproben werden geprüft</numerusform>
        </translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Not inspected yet</source>
        <translation>Noch nicht geprüft</translation>
    </message>
    <message>
        <source>Press Inspect. The settings above suit most cloth as they are.</source>
        <translation>Klicken Sie auf „Prüfen“. Die Einstellungen oben passen für die meisten Waren.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Cutting the tree</source>
        <translation>Baum wird geschnitten</translation>
    </message>
    <message>
        <source>Move the Cut</source>
        <translation>Schnitt verschieben</translation>
    </message>
</context>
<context>
    <name>pickglass::defects::EvidencePanel</name>
    <message>
        <source>JSD dissimilarity</source>
        <translation>JSD-Unähnlichkeit</translation>
    </message>
    <message>
        <source>Ward dendrogram</source>
        <translation>Ward-Dendrogramm</translation>
    </message>
    <message>
        <source>Period curves</source>
        <translation>Periodenkurven</translation>
    </message>
    <message>
        <source>Shift, px. Click a dip to use it</source>
        <translation>Versatz, px. Minimum anklicken</translation>
    </message>
    <message>
        <source>RMS difference</source>
        <translation>RMS-Differenz</translation>
    </message>
    <message>
        <source>Top left crop</source>
        <translation>Zuschnitt oben links</translation>
    </message>
    <message>
        <source>Bottom left crop</source>
        <translation>Zuschnitt unten links</translation>
    </message>
    <message>
        <source>Top right crop</source>
        <translation>Zuschnitt oben rechts</translation>
    </message>
    <message>
        <source>Bottom right crop</source>
        <translation>Zuschnitt unten rechts</translation>
    </message>
    <message>
        <source>Section </source>
        <translation>Abschnitt </translation>
    </message>
    <message>
        <source>A large photograph is clustered in sections. Click the cloth to go to one.</source>
        <translation>Ein großes Foto wird in Abschnitten geclustert. Klicken Sie auf die Ware, um einen zu wählen.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>The blocks, tree and period curves of the published method appear here.</source>
        <translation>Hier erscheinen Blöcke, Baum und Periodenkurven des publizierten Verfahrens.</translation>
    </message>
    <message>
        <source>Comparing the blocks…</source>
        <translation>Blöcke werden verglichen…</translation>
    </message>
    <message>
        <source>Across: %1 px</source>
        <translation>Quer: %1 px</translation>
    </message>
    <message>
        <source>Down: %1 px</source>
        <translation>Längs: %1 px</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> von %1</translation>
    </message>
    <message>
        <source>Too few whole blocks of this crop lie on the cloth.</source>
        <translation>Zu wenige ganze Blöcke dieses Zuschnitts liegen auf der Ware.</translation>
    </message>
    <message numerus="yes">
        <source>The published method&apos;s view: %n block(s) of %1 × %2 px</source>
        <translation>
            <numerusform>Sicht des publizierten Verfahrens: %n Block zu %1 × %2 px</numerusform>
            <numerusform>Sicht des publizierten Verfahrens: %n Blöcke zu %1 × %2 px</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pickglass::defects::FaultLog</name>
    <message>
        <source>At, m</source>
        <translation>Bei, m</translation>
    </message>
    <message>
        <source>Size, mm</source>
        <translation>Größe, mm</translation>
    </message>
    <message>
        <source>Or runs to, m</source>
        <translation>Oder bis, m</translation>
    </message>
    <message>
        <source>From edge, mm</source>
        <translation>Ab Kante, mm</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Eintragen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove Fault</source>
        <translation>Fehler entfernen</translation>
    </message>
    <message>
        <source>Give the metre mark, and either the fault&apos;s size or the mark that it runs to.</source>
        <translation>Geben Sie die Metermarke an, dazu die Größe des Fehlers oder die Marke, bis zu der er läuft.</translation>
    </message>
    <message>
        <source>A running fault must end after it starts.</source>
        <translation>Das Ende eines laufenden Fehlers muss hinter seinem Anfang liegen.</translation>
    </message>
    <message>
        <source>That is past the end of the roll, which is %L1 m long.</source>
        <translation>Das liegt hinter dem Ende der Rolle, die %L1 m lang ist.</translation>
    </message>
    <message>
        <source>A fault so long runs along the roll, and scores in every metre. Give the mark that it runs to.</source>
        <translation>Ein so langer Fehler läuft längs der Rolle und zählt in jedem Meter. Geben Sie die Marke an, bis zu der er läuft.</translation>
    </message>
    <message>
        <source>That is outside the usable width.</source>
        <translation>Das liegt außerhalb der Nutzbreite.</translation>
    </message>
    <message>
        <source>Log Fault</source>
        <translation>Fehler eintragen</translation>
    </message>
</context>
<context>
    <name>pickglass::defects::FrameList</name>
    <message>
        <source>Frame</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Photograph</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>From, m</source>
        <translation>Von, m</translation>
    </message>
    <message>
        <source>To, m</source>
        <translation>Bis, m</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Double-click a frame to review it</source>
        <translation>Doppelklicken Sie auf eine Aufnahme, um sie zu sichten</translation>
    </message>
    <message numerus="yes">
        <source>Add the %n Selected Specimen(s)</source>
        <translation>
            <numerusform>%n gewählte Messprobe anfügen</numerusform>
            <numerusform>%n gewählte Messproben anfügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Missing Frame</source>
        <translation>Aufnahme fehlt</translation>
    </message>
    <message>
        <source>(missing)</source>
        <translation>(fehlt)</translation>
    </message>
    <message>
        <source>Keeps the place of a photograph that was not taken, after the chosen frame</source>
        <translation>Hält hinter der gewählten Aufnahme den Platz für ein nicht aufgenommenes Foto frei</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Change Frames</source>
        <translation>Aufnahmen ändern</translation>
    </message>
</context>
<context>
    <name>pickglass::defects::ResultPanel</name>
    <message>
        <source>Add a &amp;Missed Defect</source>
        <translation>Übersehenen &amp;Fehler hinzufügen</translation>
    </message>
    <message>
        <source>Drag a box round it. Or: arrows move the box, Shift+arrows size it, Enter adds it.</source>
        <translation>Ziehen Sie einen Rahmen darum. Oder: Pfeiltasten verschieben ihn, Umschalt+Pfeiltasten ändern die Größe, die Eingabetaste fügt ihn hinzu.</translation>
    </message>
    <message>
        <source>No defects found</source>
        <translation>Keine Fehler gefunden</translation>
    </message>
    <message numerus="yes">
        <source>%n defect(s) found</source>
        <translation>
            <numerusform>%n Fehler gefunden</numerusform>
            <numerusform>%n Fehler gefunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n rejected</source>
        <translation>
            <numerusform>%1, %n verworfen</numerusform>
            <numerusform>%1, %n verworfen</numerusform>
        </translation>
    </message>
    <message>
        <source>Automatic method</source>
        <translation>Automatisches Verfahren</translation>
    </message>
    <message>
        <source>GLCM-JSD</source>
        <translation>GLCM-JSD</translation>
    </message>
    <message>
        <source>cut by hand at %L1</source>
        <translation>von Hand geschnitten bei %L1</translation>
    </message>
    <message>
        <source>sensitivity %1</source>
        <translation>Empfindlichkeit %1</translation>
    </message>
    <message>
        <source>%1 % of the picture inspected; the rest is shaded blue</source>
        <translation>%1 % des Bildes geprüft; der Rest ist blau getönt</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message numerus="yes">
        <source>%n defect(s) shown as reviewed in an earlier run. Backspace gives this run&apos;s own outline.</source>
        <translation>
            <numerusform>%n Fehler erscheint so, wie er in einem früheren Lauf gesichtet wurde. Die Rücktaste zeigt den Umriss aus diesem Lauf.</numerusform>
            <numerusform>%n Fehler erscheinen so, wie sie in einem früheren Lauf gesichtet wurden. Die Rücktaste zeigt den Umriss aus diesem Lauf.</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of date: the region has changed since this run. Inspect again.</source>
        <translation>Veraltet: Der Bereich wurde seit diesem Lauf geändert. Prüfen Sie erneut.</translation>
    </message>
</context>
<context>
    <name>pickglass::defects::RollDialog</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Bericht…</translation>
    </message>
    <message>
        <source>Roll Sheets</source>
        <translation>Rollenprotokolle</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Aufnahmen</translation>
    </message>
    <message>
        <source>Faults Logged by Metre Mark</source>
        <translation>Einträge nach Metermarke</translation>
    </message>
    <message>
        <source>All Flaws and Their Points</source>
        <translation>Alle Fehler mit Punkten</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Edit Roll</source>
        <translation>Rolle bearbeiten</translation>
    </message>
    <message>
        <source>New Roll</source>
        <translation>Neue Rolle</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Remove Roll</source>
        <translation>Rolle entfernen</translation>
    </message>
    <message>
        <source>Roll %1</source>
        <translation>Rolle %1</translation>
    </message>
    <message>
        <source>Add Roll</source>
        <translation>Rolle hinzufügen</translation>
    </message>
    <message>
        <source>No roll yet</source>
        <translation>Noch keine Rolle</translation>
    </message>
    <message>
        <source>A roll sheet lays photographs and logged faults along a roll, and grades it by the four-point system. Choose New Roll.</source>
        <translation>Ein Rollenprotokoll ordnet Fotos und eingetragene Fehler längs einer Rolle an und bewertet sie nach dem Vier-Punkte-System. Wählen Sie „Neue Rolle“.</translation>
    </message>
</context>
<context>
    <name>pickglass::defects::RollForm</name>
    <message>
        <source>Length, m</source>
        <translation>Länge, m</translation>
    </message>
    <message>
        <source>Usable width, mm</source>
        <translation>Nutzbreite, mm</translation>
    </message>
    <message>
        <source>First frame at, m</source>
        <translation>1. Aufnahme bei, m</translation>
    </message>
    <message>
        <source>Frames overlap, mm</source>
        <translation>Überlappung, mm</translation>
    </message>
    <message>
        <source>Next frame lies</source>
        <translation>Nächste Aufnahme</translation>
    </message>
    <message>
        <source>Holes score</source>
        <translation>Löcher zählen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The sample names the customer and the buyer&apos;s limit.</source>
        <translation>Die Probe nennt den Kunden und den Grenzwert des Abnehmers.</translation>
    </message>
    <message>
        <source>None, so no limit</source>
        <translation>Keine, kein Grenzwert</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>The cloth outside the frames
was inspected by eye</source>
        <translation>Ware außerhalb der Aufnahmen
wurde visuell geprüft</translation>
    </message>
</context>
<context>
    <name>pickglass::defects::RollMap</name>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>not inspected</source>
        <translation>nicht geprüft</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::ChartCommands</name>
    <message>
        <source>Yarn %1</source>
        <translation>Garn %1</translation>
    </message>
    <message>
        <source>&amp;Copy the Cells</source>
        <translation>Zellen &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste the Cells</source>
        <translation>Zellen &amp;einfügen</translation>
    </message>
    <message>
        <source>Repeat the Cells over the Chart</source>
        <translation>Zellen über die Patrone rapportieren</translation>
    </message>
    <message>
        <source>Mirror the Cells</source>
        <translation>Zellen spiegeln</translation>
    </message>
    <message>
        <source>Other Bed, or Other Half on Top</source>
        <translation>Anderes Nadelbett oder andere Hälfte oben</translation>
    </message>
    <message>
        <source>Other Distance of the Move</source>
        <translation>Anderer Versatz beim Umhängen</translation>
    </message>
    <message>
        <source>Fit My Chart to the Grid</source>
        <translation>Meine Patrone ans Raster anpassen</translation>
    </message>
    <message>
        <source>Go Back to the Machine&apos;s Chart</source>
        <translation>Zurück zur erkannten Patrone</translation>
    </message>
    <message>
        <source>&amp;Accept the Cells and Go On</source>
        <translation>Zellen &amp;annehmen und weiter</translation>
    </message>
    <message>
        <source>Accept the Cells</source>
        <translation>Zellen annehmen</translation>
    </message>
    <message>
        <source>&amp;Next Doubtful Cell</source>
        <translation>&amp;Nächste unsichere Zelle</translation>
    </message>
    <message>
        <source>&amp;Previous Doubtful Cell</source>
        <translation>&amp;Vorherige unsichere Zelle</translation>
    </message>
    <message>
        <source>Next &amp;Guess</source>
        <translation>Nächste &amp;vermutete Zelle</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 Zellen</translation>
    </message>
    <message>
        <source>Paint %1 (%2)</source>
        <translation>%1 zeichnen (%2)</translation>
    </message>
    <message>
        <source>Copy some cells of a chart first.</source>
        <translation>Kopieren Sie zuerst Zellen einer Patrone.</translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::ChartEditor</name>
    <message>
        <source>No chart yet</source>
        <translation>Noch keine Patrone</translation>
    </message>
    <message>
        <source>Read the photograph (F5), or under File, import a chart or start a blank one.</source>
        <translation>Lassen Sie das Foto erkennen (F5), oder importieren Sie unter „Datei“ eine Patrone oder legen Sie eine leere an.</translation>
    </message>
    <message>
        <source>Photograph</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>The chart, drawn as fabric</source>
        <translation>Die Patrone als Maschenbild</translation>
    </message>
    <message>
        <source>&amp;Select Cells</source>
        <translation>Zellen aus&amp;wählen</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pinsel</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Füllen</translation>
    </message>
    <message>
        <source>Show the C&amp;ells</source>
        <translation>&amp;Zellen anzeigen</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>Ins Fenster &amp;einpassen</translation>
    </message>
    <message>
        <source>Slide left to see the photograph through the cells</source>
        <translation>Nach links schieben, um das Foto durch die Zellen zu sehen</translation>
    </message>
    <message>
        <source>Label colours</source>
        <translation>Labelfarben</translation>
    </message>
    <message>
        <source>Yarn colours</source>
        <translation>Garnfarben</translation>
    </message>
    <message>
        <source>Symbols only</source>
        <translation>Nur Symbole</translation>
    </message>
    <message>
        <source>Colours of the cells</source>
        <translation>Farben der Zellen</translation>
    </message>
    <message>
        <source>&amp;Type a Stitch</source>
        <translation>&amp;Masche eingeben</translation>
    </message>
    <message>
        <source>front %1</source>
        <translation>Front %1</translation>
    </message>
    <message>
        <source>complete %1</source>
        <translation>Gesamt %1</translation>
    </message>
    <message>
        <source>yarn %1</source>
        <translation>Garn %1</translation>
    </message>
    <message>
        <source>read as %1, %2 % sure</source>
        <translation>erkannt als %1, zu %2 % sicher</translation>
    </message>
    <message>
        <source>Repaired to obey the syntax.</source>
        <translation>Gemäß der Syntax repariert.</translation>
    </message>
    <message>
        <source>%1 × %2 cells are selected.</source>
        <translation>%1 × %2 Zellen sind ausgewählt.</translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::ChartEvaluation</name>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>Ausschnitt</translation>
    </message>
    <message>
        <source>Cells right</source>
        <translation>Richtige Zellen</translation>
    </message>
    <message>
        <source>Stitch</source>
        <translation>Masche</translation>
    </message>
    <message>
        <source>In the truth</source>
        <translation>Im Soll</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Erkannt</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Labels scored</source>
        <translation>Gewertete Labels</translation>
    </message>
    <message>
        <source>How well does it read your fabric?</source>
        <translation>Wie gut wird Ihr Gestrick erkannt?</translation>
    </message>
    <message>
        <source>Correct and confirm some charts. The machine&apos;s readings of those patches are then scored here.</source>
        <translation>Korrigieren und bestätigen Sie einige Patronen. Dann wird hier die automatische Erkennung dieser Ausschnitte ausgewertet.</translation>
    </message>
    <message>
        <source>Each stitch</source>
        <translation>Je Masche</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>A row is the true stitch, and a column what the machine read.</source>
        <translation>Die Zeile ist die wahre Masche, die Spalte die erkannte.</translation>
    </message>
    <message>
        <source>Confirmed patches among the selected specimens: %1.</source>
        <translation>Bestätigte Ausschnitte in den gewählten Messproben: %1.</translation>
    </message>
    <message>
        <source>Confirmed patches in the project: %1. Select several specimens to narrow this.</source>
        <translation>Bestätigte Ausschnitte im Projekt: %1. Wählen Sie mehrere Messproben, um einzugrenzen.</translation>
    </message>
    <message>
        <source>Synthetic among them: %1.</source>
        <translation>Davon synthetisch: %1.</translation>
    </message>
    <message>
        <source>Left out, since they have no up-to-date reading: %1.</source>
        <translation>Ausgelassen, da ohne aktuelle Erkennung: %1.</translation>
    </message>
    <message>
        <source>Complete labels that nobody painted follow from rules: agreeing with them is no accuracy.</source>
        <translation>Gesamtlabels, die niemand gezeichnet hat, folgen aus Regeln: Übereinstimmung mit ihnen belegt keine Genauigkeit.</translation>
    </message>
    <message>
        <source>The figures flatter a model that was trained on these patches, or whose mistakes were confirmed.</source>
        <translation>Die Kennzahlen schönen ein Modell, das mit diesen Ausschnitten trainiert wurde oder dessen Irrtümer bestätigt wurden.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::ChartImporter</name>
    <message>
        <source>Import “%1”</source>
        <translation>„%1“ importieren</translation>
    </message>
    <message>
        <source>Importing a chart</source>
        <translation>Patrone wird importiert</translation>
    </message>
    <message>
        <source>Import a Chart</source>
        <translation>Patrone importieren</translation>
    </message>
    <message>
        <source>The file holds bare numbers. What do they stand for?</source>
        <translation>Die Datei enthält nur Zahlen. Wofür stehen sie?</translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::ChartSession</name>
    <message>
        <source>There is no chart yet.</source>
        <translation>Es gibt noch keine Patrone.</translation>
    </message>
    <message>
        <source>Mend the faults before you confirm.</source>
        <translation>Beheben Sie die Fehler, bevor Sie bestätigen.</translation>
    </message>
    <message>
        <source>Revision %1: %2</source>
        <translation>Revision %1: %2</translation>
    </message>
    <message>
        <source>Go Back to the Machine&apos;s Chart</source>
        <translation>Zurück zur erkannten Patrone</translation>
    </message>
    <message>
        <source>Confirm the Chart</source>
        <translation>Patrone bestätigen</translation>
    </message>
    <message>
        <source>Withdraw the Confirmation</source>
        <translation>Bestätigung zurücknehmen</translation>
    </message>
    <message>
        <source>Your chart is %1 × %2, but the patch is now %3 × %4. In the Edit menu, fit it to the grid or go back to the machine&apos;s chart.</source>
        <translation>Ihre Patrone misst %1 × %2, der Ausschnitt jetzt aber %3 × %4. Passen Sie sie im Menü „Bearbeiten“ ans Raster an, oder kehren Sie zur erkannten Patrone zurück.</translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::ExportDialog</name>
    <message>
        <source>Only machine instructions keep a cable&apos;s upper half, and a move&apos;s bed and distance.</source>
        <translation>Nur Maschinenbefehle halten fest, welche Zopfhälfte oben liegt und mit welchem Nadelbett und Versatz umgehängt wird.</translation>
    </message>
    <message>
        <source>Machine instructions are for one yarn. Labels that they cannot express are written as knit.</source>
        <translation>Maschinenbefehle gelten für ein Garn. Labels, die sie nicht ausdrücken können, werden als Masche geschrieben.</translation>
    </message>
    <message>
        <source>Export the Chart</source>
        <translation>Patrone exportieren</translation>
    </message>
    <message>
        <source>Knitout, for a knitting machine</source>
        <translation>Knitout, für eine Strickmaschine</translation>
    </message>
    <message>
        <source>Printable chart (PDF)</source>
        <translation>Patrone zum Drucken (PDF)</translation>
    </message>
    <message>
        <source>Printable chart (SVG)</source>
        <translation>Patrone zum Drucken (SVG)</translation>
    </message>
    <message>
        <source>Palette PNG, one pixel a stitch</source>
        <translation>Paletten-PNG, ein Pixel je Masche</translation>
    </message>
    <message>
        <source>CSV for English Excel</source>
        <translation>CSV für englisches Excel</translation>
    </message>
    <message>
        <source>CSV for German Excel</source>
        <translation>CSV für deutsches Excel</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>The fabric takes %1 needles, and %2 courses of pattern.</source>
        <translation>Das Gestrick braucht %1 Nadeln und %2 Musterreihen.</translation>
    </message>
    <message>
        <source>%1, not confirmed</source>
        <translation>%1, nicht bestätigt</translation>
    </message>
    <message>
        <source>Exporting the chart</source>
        <translation>Patrone wird exportiert</translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::KnittingPage</name>
    <message>
        <source>Knitting</source>
        <translation>Gestrick</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Erkennung</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>Ausschnitt</translation>
    </message>
    <message>
        <source>Charts (*.png *.csv *.xlsx *.PNG *.CSV);;All files (*)</source>
        <translation>Patronen (*.png *.csv *.xlsx *.PNG *.CSV);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import a Chart</source>
        <translation>Patrone importieren</translation>
    </message>
    <message>
        <source>Start a &amp;Blank Chart of This Patch</source>
        <translation>&amp;Leere Patrone für diesen Ausschnitt anlegen</translation>
    </message>
    <message>
        <source>Start a Blank Chart</source>
        <translation>Leere Patrone anlegen</translation>
    </message>
    <message>
        <source>E&amp;xport the Chart…</source>
        <translation>Patrone e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Import a C&amp;hart of This Patch…</source>
        <translation>&amp;Patrone für diesen Ausschnitt importieren…</translation>
    </message>
    <message>
        <source>Import a Chart &amp;without a Photograph…</source>
        <translation>Patrone o&amp;hne Foto importieren…</translation>
    </message>
    <message>
        <source>Back to the Pho&amp;tograph</source>
        <translation>Zurück zum Fo&amp;to</translation>
    </message>
    <message>
        <source>&amp;Edit the Chart</source>
        <translation>Patrone b&amp;earbeiten</translation>
    </message>
    <message>
        <source>&amp;Compare the Readings with Confirmed Charts</source>
        <translation>Erkennung mit bestätigten Patronen ver&amp;gleichen</translation>
    </message>
    <message>
        <source>“%1” has other patches in this project, so this chart does not apply.</source>
        <translation>„%1“ hat in diesem Projekt andere Ausschnitte, daher passt diese Patrone nicht.</translation>
    </message>
    <message>
        <source>The imported chart takes the place of yours. Undo brings that back only until the project is closed.</source>
        <translation>Die importierte Patrone ersetzt Ihre. „Rückgängig“ holt diese nur zurück, solange das Projekt geöffnet ist.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::ModelChooser</name>
    <message>
        <source>The model that reads photographs, and the one that completes charts.</source>
        <translation>Das Modell, das Fotos erkennt, und das, das Patronen ergänzt.</translation>
    </message>
    <message>
        <source>For reading photographs</source>
        <translation>Zum Erkennen von Fotos</translation>
    </message>
    <message>
        <source>For completing charts</source>
        <translation>Zum Ergänzen von Patronen</translation>
    </message>
    <message>
        <source>Another File…</source>
        <translation>Andere Datei…</translation>
    </message>
    <message>
        <source>Choose a Model</source>
        <translation>Modell wählen</translation>
    </message>
    <message>
        <source>Models (*%1)</source>
        <translation>Modelle (*%1)</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::ModelLibrary</name>
    <message>
        <source>Shipped</source>
        <translation>Mitgeliefert</translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::PatchLayer</name>
    <message>
        <source>%1, top left</source>
        <translation>%1, oben links</translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::PatchPanel</name>
    <message>
        <source>Mark Corners</source>
        <translation>Ecken setzen</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Zählen</translation>
    </message>
    <message>
        <source> wales</source>
        <translation> Stäbchen</translation>
    </message>
    <message>
        <source> courses</source>
        <translation> Reihen</translation>
    </message>
    <message>
        <source>Set the Wales</source>
        <translation>Stäbchenzahl festlegen</translation>
    </message>
    <message>
        <source>Set the Courses</source>
        <translation>Reihenzahl festlegen</translation>
    </message>
    <message>
        <source>Move a Corner</source>
        <translation>Ecke verschieben</translation>
    </message>
    <message>
        <source>Mark the &amp;Corners of a Patch</source>
        <translation>E&amp;cken eines Ausschnitts setzen</translation>
    </message>
    <message>
        <source>Click a new patch&apos;s four corners or drag a rectangle. Drag a corner to move it. Esc ends.</source>
        <translation>Klicken Sie die vier Ecken eines neuen Ausschnitts an oder ziehen Sie ein Rechteck. Ecken lassen sich ziehen. Esc beendet.</translation>
    </message>
    <message>
        <source>Count the &amp;Wales and Courses Again</source>
        <translation>Stäbchen und Reihen neu &amp;zählen</translation>
    </message>
    <message>
        <source>Count the Stitches</source>
        <translation>Maschen zählen</translation>
    </message>
    <message>
        <source>&amp;Turn the Patch: Its Next Side Is the Top</source>
        <translation>Ausschnitt &amp;drehen: nächste Seite nach oben</translation>
    </message>
    <message>
        <source>Turn the Patch</source>
        <translation>Ausschnitt drehen</translation>
    </message>
    <message>
        <source>Remove the Patch</source>
        <translation>Ausschnitt entfernen</translation>
    </message>
    <message>
        <source>Remove this patch, with your chart of it? Undo brings them back only until the project is closed.</source>
        <translation>Diesen Ausschnitt samt Ihrer Patrone entfernen? „Rückgängig“ holt beides nur zurück, solange das Projekt geöffnet ist.</translation>
    </message>
    <message>
        <source>Mark a Patch</source>
        <translation>Ausschnitt markieren</translation>
    </message>
    <message>
        <source>Counting stitches</source>
        <translation>Maschen werden gezählt</translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::ReadingPanel</name>
    <message>
        <source>Edit the Chart (E)</source>
        <translation>Patrone bearbeiten (E)</translation>
    </message>
    <message>
        <source>Complete My Front Chart</source>
        <translation>Meine Frontpatrone ergänzen</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>&amp;Complete My Front Chart</source>
        <translation>Meine &amp;Frontpatrone ergänzen</translation>
    </message>
    <message>
        <source>&amp;Train a Model…</source>
        <translation>Modell &amp;trainieren…</translation>
    </message>
    <message>
        <source>The second network gives your chart new complete labels, from its front labels and yarn type.</source>
        <translation>Das zweite Netz gibt Ihrer Patrone neue Gesamtlabels, aus ihren Frontlabels und der Garnart.</translation>
    </message>
    <message numerus="yes">
        <source>Reading %n specimen(s)</source>
        <translation>
            <numerusform>%n Messprobe wird erkannt</numerusform>
            <numerusform>%n Messproben werden erkannt</numerusform>
        </translation>
    </message>
    <message>
        <source>The chart on show changed meanwhile, and was left as it is.</source>
        <translation>Die angezeigte Patrone hat sich inzwischen geändert und bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>Complete the Chart</source>
        <translation>Patrone ergänzen</translation>
    </message>
    <message>
        <source>Completing the chart</source>
        <translation>Patrone wird ergänzt</translation>
    </message>
    <message>
        <source>Read the Stitches</source>
        <translation>Maschen erkennen</translation>
    </message>
    <message>
        <source>Not read yet</source>
        <translation>Noch keine Erkennung</translation>
    </message>
    <message>
        <source>Mark the corners of a patch of stitches. Without corners, the whole photograph is one patch.</source>
        <translation>Setzen Sie die Ecken eines Ausschnitts. Ohne Ecken gilt das ganze Foto als ein Ausschnitt.</translation>
    </message>
    <message>
        <source>Check that the grid has one cell for each stitch. If it has not, mark the corners or correct the counts.</source>
        <translation>Kontrollieren Sie, ob das Raster je Masche eine Zelle hat. Wenn nicht, setzen Sie die Ecken oder korrigieren Sie die Zahlen.</translation>
    </message>
    <message>
        <source>Your own chart is on show. No reading changes it.</source>
        <translation>Angezeigt wird Ihre eigene Patrone. Keine Erkennung ändert sie.</translation>
    </message>
    <message>
        <source>Doubtful cells: %1 of %2</source>
        <translation>Unsichere Zellen: %1 von %2</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::ReviewPanel</name>
    <message>
        <source>Course</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Wale</source>
        <translation>Stäbchen</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Confirm the Chart</source>
        <translation>Patrone &amp;bestätigen</translation>
    </message>
    <message>
        <source>&amp;Withdraw the Confirmation</source>
        <translation>Bestätigung &amp;zurücknehmen</translation>
    </message>
    <message>
        <source>Click to paint the selection or load the brush.</source>
        <translation>Ein Klick füllt die Auswahl oder belegt den Pinsel.</translation>
    </message>
    <message>
        <source>Labels shown</source>
        <translation>Angezeigte Labels</translation>
    </message>
    <message>
        <source>Yarn type of the chart</source>
        <translation>Garnart der Patrone</translation>
    </message>
    <message>
        <source>One yarn</source>
        <translation>Ein Garn</translation>
    </message>
    <message>
        <source>Several yarns</source>
        <translation>Mehrere Garne</translation>
    </message>
    <message>
        <source>Change the Yarn Type</source>
        <translation>Garnart ändern</translation>
    </message>
    <message>
        <source>%1. Click to go to the next.</source>
        <translation>%1. Ein Klick führt zur nächsten Zelle.</translation>
    </message>
    <message>
        <source>Doubtful: %1</source>
        <translation>Unsicher: %1</translation>
    </message>
    <message>
        <source>Repaired: %1</source>
        <translation>Repariert: %1</translation>
    </message>
    <message>
        <source>Guessed: %1</source>
        <translation>Vermutet: %1</translation>
    </message>
    <message>
        <source>Faults: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>Your chart, not confirmed.</source>
        <translation>Ihre Patrone, nicht bestätigt.</translation>
    </message>
    <message>
        <source>The machine&apos;s chart, not confirmed.</source>
        <translation>Erkannte Patrone, nicht bestätigt.</translation>
    </message>
    <message>
        <source>N goes to the next doubtful cell, and Enter accepts it.</source>
        <translation>N führt zur nächsten unsicheren Zelle, die Eingabetaste nimmt sie an.</translation>
    </message>
    <message>
        <source>No real data was at hand to score complete labels or several yarns.</source>
        <translation>Gesamtlabels und mehrere Garne konnten mangels echter Daten nicht ausgewertet werden.</translation>
    </message>
    <message>
        <source>Confirm (Ctrl+Enter)</source>
        <translation>Bestätigen (Strg+↵)</translation>
    </message>
    <message>
        <source>With one yarn, the chart forgets which yarn each stitch has.</source>
        <translation>Mit einem Garn geht verloren, welche Masche welches Garn hat.</translation>
    </message>
    <message>
        <source>Use One Yarn</source>
        <translation>Ein Garn verwenden</translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::StitchPalette</name>
    <message>
        <source>Stitches</source>
        <translation>Maschen</translation>
    </message>
    <message>
        <source>Yarn %1</source>
        <translation>Garn %1</translation>
    </message>
    <message>
        <source>Right-click to change its colour.</source>
        <translation>Ein Rechtsklick ändert die Farbe.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Number %1. %2</source>
        <translation>Nummer %1. %2</translation>
    </message>
    <message>
        <source>Colour of the Yarn</source>
        <translation>Farbe des Garns</translation>
    </message>
    <message>
        <source>Change a Yarn&apos;s Colour</source>
        <translation>Garnfarbe ändern</translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::TrainingDialog</name>
    <message>
        <source>On held-out swatches</source>
        <translation>An zurückgehaltenen Stücken</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>Kreuzentropie</translation>
    </message>
    <message>
        <source>Use This Model</source>
        <translation>Modell verwenden</translation>
    </message>
    <message>
        <source>Train a Model</source>
        <translation>Modell trainieren</translation>
    </message>
    <message>
        <source>Training runs on this computer&apos;s processor. You can go on working meanwhile, or stop it and resume later.</source>
        <translation>Das Training läuft auf dem Prozessor dieses Rechners. Sie können dabei weiterarbeiten oder es anhalten und später fortsetzen.</translation>
    </message>
    <message>
        <source>“%1” is now in use. Read a specimen again to see what it makes of it.</source>
        <translation>„%1“ wird jetzt verwendet. Lassen Sie eine Messprobe neu erkennen, um das Ergebnis zu sehen.</translation>
    </message>
    <message>
        <source>Trained %1</source>
        <translation>Trainiert %1</translation>
    </message>
    <message>
        <source>The model in use (fine-tuning)</source>
        <translation>Aktuelles Modell (Feinabstimmung)</translation>
    </message>
    <message>
        <source>Nothing (a new network)</source>
        <translation>Nichts (neues Netz)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>A folder with the folders “images” and “labels”, whose files pair by name.</source>
        <translation>Ein Ordner mit den Ordnern „images“ und „labels“, deren Dateien paarweise gleich heißen.</translation>
    </message>
    <message>
        <source>Choose the Folder of Photographs and Labels</source>
        <translation>Ordner mit Fotos und Labels wählen</translation>
    </message>
    <message>
        <source>And a folder</source>
        <translation>Dazu Ordner</translation>
    </message>
    <message>
        <source>Learn from</source>
        <translation>Lerndaten</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Grundlage</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>This project&apos;s confirmed charts (%1)</source>
        <translation>Bestätigte Patronen des Projekts (%1)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Resume at Step %L1 of %L2</source>
        <translation>Bei Schritt %L1 von %L2 fortsetzen</translation>
    </message>
    <message>
        <source>“%1” is unfinished. A new training takes its place.</source>
        <translation>„%1“ ist nicht abgeschlossen. Ein neues Training ersetzt es.</translation>
    </message>
    <message>
        <source>Start Anew</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Getting the swatches ready…</source>
        <translation>Gestrickstücke werden vorbereitet…</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>%1 Resume goes on from step %L2.</source>
        <translation>%1 Fortgesetzt wird ab Schritt %L2.</translation>
    </message>
    <message>
        <source>On what it learns from</source>
        <translation>An den Lerndaten</translation>
    </message>
    <message>
        <source>Step %L1 of %L2.</source>
        <translation>Schritt %L1 von %L2.</translation>
    </message>
    <message>
        <source>Swatches learnt: %1. Held out for the figures: %2.</source>
        <translation>Gelernte Gestrickstücke: %1. Für die Kennzahlen zurückgehalten: %2.</translation>
    </message>
    <message>
        <source>Swatches learnt: %1. None was held out, so the figures are of generated swatches, and say nothing of real fabric.</source>
        <translation>Gelernte Gestrickstücke: %1. Keines wurde zurückgehalten; die Kennzahlen gelten daher für generierte Stücke und sagen nichts über echtes Gestrick.</translation>
    </message>
    <message>
        <source>Saved as “%1”. %2 %3</source>
        <translation>Gespeichert als „%1“. %2 %3</translation>
    </message>
    <message>
        <source>Some of the confirmed swatches are synthetic.</source>
        <translation>Einige der bestätigten Gestrickstücke sind synthetische Bilder.</translation>
    </message>
    <message>
        <source>So few say little.</source>
        <translation>So wenige sagen wenig aus.</translation>
    </message>
</context>
<context>
    <name>pickglass::motifs::CubeSource</name>
    <message>
        <source>Link to the Cube</source>
        <translation>Datenwürfel verknüpfen</translation>
    </message>
    <message>
        <source>Looking for the cube</source>
        <translation>Datenwürfel wird gesucht</translation>
    </message>
    <message>
        <source>Set the White Panel</source>
        <translation>Weißstandard festlegen</translation>
    </message>
    <message>
        <source>Its masks, verdicts, pins, region or panel would no longer fit. Turn a cube before you work on it.</source>
        <translation>Seine Masken, Urteile, Messpunkte, der Bereich oder der Weißstandard würden nicht mehr passen. Drehen Sie einen Datenwürfel, bevor Sie damit arbeiten.</translation>
    </message>
    <message>
        <source>Turn the Cube</source>
        <translation>Datenwürfel drehen</translation>
    </message>
    <message>
        <source>The cube has changed since it was imported.</source>
        <translation>Der Datenwürfel hat sich seit dem Import geändert.</translation>
    </message>
</context>
<context>
    <name>pickglass::motifs::Gallery</name>
    <message>
        <source>Out of date: the cube was turned</source>
        <translation>Veraltet: Der Datenwürfel wurde gedreht</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Motifs</source>
        <translation>Motive</translation>
    </message>
    <message>
        <source>Click a motif, here or on the cloth, to keep or drop it</source>
        <translation>Klicken Sie hier oder auf der Ware auf ein Motiv, um es zu behalten oder zu verwerfen</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n motif(s) kept</source>
        <translation>
            <numerusform>%1 von %n Motiv behalten</numerusform>
            <numerusform>%1 von %n Motiven behalten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 kept</source>
        <translation>%1 behalten</translation>
    </message>
    <message>
        <source>%1 dropped</source>
        <translation>%1 verworfen</translation>
    </message>
    <message>
        <source>%1
partial</source>
        <translation>%1
angeschnitten</translation>
    </message>
    <message>
        <source>Drop Motif</source>
        <translation>Motiv verwerfen</translation>
    </message>
    <message>
        <source>Keep Motif</source>
        <translation>Motiv behalten</translation>
    </message>
    <message>
        <source>Confirm Specimen</source>
        <translation>Messprobe bestätigen</translation>
    </message>
    <message>
        <source>&amp;Confirm and Go On</source>
        <translation>&amp;Bestätigen und weiter</translation>
    </message>
    <message>
        <source>Next (Enter)</source>
        <translation>Weiter (↵)</translation>
    </message>
    <message>
        <source>Confirm (Enter)</source>
        <translation>Bestätigen (↵)</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>Out of date: the region, bands, correction or turn have changed. Cut again.</source>
        <translation>Veraltet: Bereich, Bänder, Korrektur oder Drehung haben sich geändert. Stellen Sie erneut frei.</translation>
    </message>
</context>
<context>
    <name>pickglass::motifs::MotifsPage</name>
    <message>
        <source>Silk print, stained</source>
        <translation>Seidendruck, fleckig</translation>
    </message>
    <message>
        <source>Silk, hidden motifs</source>
        <translation>Seide, verborgene Motive</translation>
    </message>
    <message>
        <source>Silk damask</source>
        <translation>Seidendamast</translation>
    </message>
    <message>
        <source>Motifs</source>
        <translation>Motive</translation>
    </message>
    <message>
        <source>Cut Motifs</source>
        <translation>Freistellen</translation>
    </message>
    <message>
        <source>Motif</source>
        <translation>Motiv</translation>
    </message>
    <message>
        <source>Cut and Review</source>
        <translation>Freistellen, sichten</translation>
    </message>
    <message>
        <source>Choose Where to Put the New Folder</source>
        <translation>Ort für den neuen Ordner wählen</translation>
    </message>
    <message>
        <source>&amp;Export the Motifs…</source>
        <translation>&amp;Motive exportieren…</translation>
    </message>
    <message>
        <source>Export the Truth as Motifs…</source>
        <translation>Sollmaske als Motive exportieren…</translation>
    </message>
    <message>
        <source>%1 corrected</source>
        <translation>%1 korrigiert</translation>
    </message>
    <message>
        <source>Write as ENVI</source>
        <translation>Als ENVI speichern</translation>
    </message>
    <message>
        <source>ENVI header (*.hdr)</source>
        <translation>ENVI-Header (*.hdr)</translation>
    </message>
    <message>
        <source>Mark the &amp;White Panel</source>
        <translation>&amp;Weißstandard markieren</translation>
    </message>
    <message>
        <source>Drag a rectangle within the white panel. Esc cancels.</source>
        <translation>Ziehen Sie ein Rechteck innerhalb des Weißstandards. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Clear the White Panel</source>
        <translation>Weißstandard löschen</translation>
    </message>
    <message>
        <source>&amp;Turn the Cube Clockwise</source>
        <translation>Datenwürfel im Uhrzeigersinn &amp;drehen</translation>
    </message>
    <message>
        <source>Write the Corrected Cube as ENVI…</source>
        <translation>Korrigierten Datenwürfel als ENVI speichern…</translation>
    </message>
    <message>
        <source>Write the Selected Bands as ENVI…</source>
        <translation>Gewählte Bänder als ENVI speichern…</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Not cut</source>
        <translation>Nicht freigestellt</translation>
    </message>
    <message numerus="yes">
        <source>%n motif(s)</source>
        <translation>
            <numerusform>%n Motiv</numerusform>
            <numerusform>%n Motive</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, confirmed</source>
        <translation>%1, bestätigt</translation>
    </message>
    <message>
        <source>Choose Other Bands</source>
        <translation>Andere Bänder wählen</translation>
    </message>
    <message>
        <source>Change the Settings</source>
        <translation>Einstellungen ändern</translation>
    </message>
</context>
<context>
    <name>pickglass::motifs::SearchPlots</name>
    <message>
        <source>Pareto front</source>
        <translation>Pareto-Front</translation>
    </message>
    <message>
        <source>1 / entropy. Click a point to use it</source>
        <translation>1 / Entropie. Klick wählt einen Punkt</translation>
    </message>
    <message>
        <source>Similarity (JSS)</source>
        <translation>Ähnlichkeit (JSS)</translation>
    </message>
    <message>
        <source>Fisher score</source>
        <translation>Fisher-Score</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>Flächen</translation>
    </message>
    <message>
        <source>log₁₀ of pixels</source>
        <translation>log₁₀ der Pixelzahl</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Limit: %1 px</source>
        <translation>Grenze: %1 px</translation>
    </message>
</context>
<context>
    <name>pickglass::motifs::Segmenter</name>
    <message numerus="yes">
        <source>Cutting the motifs of %n specimen(s)</source>
        <translation>
            <numerusform>Motive von %n Messprobe werden freigestellt</numerusform>
            <numerusform>Motive von %n Messproben werden freigestellt</numerusform>
        </translation>
    </message>
    <message>
        <source>Not cut yet</source>
        <translation>Noch nicht freigestellt</translation>
    </message>
    <message>
        <source>The result cannot be shown</source>
        <translation>Das Ergebnis lässt sich nicht anzeigen</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Press Cut Motifs.</source>
        <translation>Drücken Sie „Freistellen“.</translation>
    </message>
</context>
<context>
    <name>pickglass::motifs::SpectraPanel</name>
    <message>
        <source>Pin Spectrum</source>
        <translation>Messpunkt setzen</translation>
    </message>
    <message>
        <source>%1 spectra</source>
        <translation>%1 Spektren</translation>
    </message>
    <message>
        <source>Export the Pinned Spectra</source>
        <translation>Spektren der Messpunkte exportieren</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Clear Pins</source>
        <translation>Messpunkte löschen</translation>
    </message>
    <message>
        <source>Exclude Bands</source>
        <translation>Bänder ausschließen</translation>
    </message>
    <message>
        <source>Their numbers, such as 1-8, 190-204</source>
        <translation>Die Nummern, etwa 1-8, 190-204</translation>
    </message>
    <message>
        <source>Pi&amp;n a Spectrum</source>
        <translation>Mess&amp;punkt für Spektrum setzen</translation>
    </message>
    <message>
        <source>Click a point, or drag a rectangle for its mean.</source>
        <translation>Klicken Sie auf einen Punkt, oder ziehen Sie ein Rechteck für dessen Mittelwert.</translation>
    </message>
    <message>
        <source>E&amp;xclude Bands…</source>
        <translation>Bänder aus&amp;schließen…</translation>
    </message>
    <message>
        <source>Clear the Pins</source>
        <translation>Messpunkte löschen</translation>
    </message>
    <message>
        <source>Export Pinned Spectra for English Excel…</source>
        <translation>Messpunkt-Spektren für englisches Excel exportieren…</translation>
    </message>
    <message>
        <source>Export Pinned Spectra for German Excel…</source>
        <translation>Messpunkt-Spektren für deutsches Excel exportieren…</translation>
    </message>
    <message>
        <source>Wavelength, nm</source>
        <translation>Wellenlänge, nm</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Band</translation>
    </message>
    <message>
        <source>Exporting the spectra</source>
        <translation>Spektren werden exportiert</translation>
    </message>
    <message>
        <source>Wavelength (nm)</source>
        <translation>Wellenlänge (nm)</translation>
    </message>
    <message>
        <source>Pin %1 at x %2 y %3 (%4 × %5 px)</source>
        <translation>Messpunkt %1 bei x %2 y %3 (%4 × %5 px)</translation>
    </message>
    <message>
        <source>Pin %1</source>
        <translation>Messpunkt %1</translation>
    </message>
    <message>
        <source>This cube has the bands 1 to %1. To exclude by wavelength, drag across the plot.</source>
        <translation>Dieser Datenwürfel hat die Bänder 1 bis %1. Um nach Wellenlänge auszuschließen, ziehen Sie über das Diagramm.</translation>
    </message>
    <message>
        <source>Scaled counts</source>
        <translation>Skalierte Rohwerte</translation>
    </message>
    <message>
        <source>Reflectance</source>
        <translation>Reflexionsgrad</translation>
    </message>
</context>
<context>
    <name>pickglass::motifs::Steering</name>
    <message>
        <source>Stroke a M&amp;otif</source>
        <translation>M&amp;otiv anstreichen</translation>
    </message>
    <message>
        <source>Draw a short stroke inside a motif that was missed.</source>
        <translation>Ziehen Sie einen kurzen Strich in einem übersehenen Motiv.</translation>
    </message>
    <message>
        <source>Stroke the &amp;Ground</source>
        <translation>&amp;Grund anstreichen</translation>
    </message>
    <message>
        <source>Draw a stroke on ground that was taken for a motif.</source>
        <translation>Ziehen Sie einen Strich auf Grund, der für ein Motiv gehalten wurde.</translation>
    </message>
    <message>
        <source>Erase Strokes</source>
        <translation>Striche radieren</translation>
    </message>
    <message>
        <source>Drag over strokes to erase them.</source>
        <translation>Ziehen Sie über Striche, um sie zu radieren.</translation>
    </message>
</context>
<context>
    <name>pickglass::motifs::ViewBar</name>
    <message>
        <source>Find the Cube…</source>
        <translation>Würfel suchen…</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Band</translation>
    </message>
    <message>
        <source>Choose a Folder to Search for the Cube</source>
        <translation>Ordner für die Suche nach dem Datenwürfel wählen</translation>
    </message>
    <message>
        <source>Saturated pixels are shown in pink, invalid ones in blue, and the white panel in yellow.</source>
        <translation>Gesättigte Pixel erscheinen rosa, ungültige blau, der Weißstandard gelb.</translation>
    </message>
    <message>
        <source>True colour</source>
        <translation>Echtfarben</translation>
    </message>
    <message>
        <source>False colour</source>
        <translation>Falschfarben</translation>
    </message>
    <message>
        <source>One band</source>
        <translation>Ein Band</translation>
    </message>
    <message>
        <source>Band %1</source>
        <translation>Band %1</translation>
    </message>
    <message>
        <source>%L1 nm, band %2</source>
        <translation>%L1 nm, Band %2</translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::ComparisonStrip</name>
    <message>
        <source>Untested piece</source>
        <translation>Ungeprüftes Stück</translation>
    </message>
    <message>
        <source>Reference photograph</source>
        <translation>Vergleichsfoto</translation>
    </message>
    <message>
        <source>Worse Reference</source>
        <translation>Schlechteres Vergleichsfoto</translation>
    </message>
    <message>
        <source>Better Reference</source>
        <translation>Besseres Vergleichsfoto</translation>
    </message>
    <message>
        <source>&amp;Keep This Photograph as a Reference…</source>
        <translation>Dieses Foto als Vergleichs&amp;foto speichern…</translation>
    </message>
    <message>
        <source>Remove the Reference</source>
        <translation>Vergleichsfoto entfernen</translation>
    </message>
    <message>
        <source>Remove the reference “%1” from this computer?</source>
        <translation>Das Vergleichsfoto „%1“ von diesem Rechner entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Its photograph goes in the first column of a session&apos;s table.</source>
        <translation>Sein Foto gehört in die erste Spalte der Tabelle einer Prüfreihe.</translation>
    </message>
    <message>
        <source>Grade %1  ·  %2</source>
        <translation>Note %1  ·  %2</translation>
    </message>
    <message>
        <source>Import the lab&apos;s reference photographs, show each, and right-click here to keep it.</source>
        <translation>Importieren Sie die Vergleichsfotos des Labors, zeigen Sie jedes an und speichern Sie es hier per Rechtsklick.</translation>
    </message>
    <message>
        <source>Show a photograph that has a scale, so that it can be shown at the specimens&apos; size. Press L to set one.</source>
        <translation>Zeigen Sie ein Foto mit Maßstab an, damit es in der Größe der Messproben erscheinen kann. Mit L legen Sie ihn fest.</translation>
    </message>
    <message>
        <source>Woven</source>
        <translation>Gewebe</translation>
    </message>
    <message>
        <source>Keep “%1” as a Reference</source>
        <translation>„%1“ als Vergleichsfoto speichern</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>It shows grade</source>
        <translation>Es zeigt Note</translation>
    </message>
    <message>
        <source>This series has a photograph of that grade already. Replace it?</source>
        <translation>Diese Serie hat bereits ein Foto dieser Note. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Keeping the reference</source>
        <translation>Vergleichsfoto wird gespeichert</translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::FolderWatch</name>
    <message>
        <source>%1: there is no empty place left for it after the marked one.</source>
        <translation>%1: Ab dem markierten Platz ist keiner mehr dafür frei.</translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::GradePanel</name>
    <message>
        <source>The photograph</source>
        <translation>Das Foto</translation>
    </message>
    <message>
        <source>The cloth itself</source>
        <translation>Die Ware selbst</translation>
    </message>
    <message>
        <source>Severe</source>
        <translation>Stark</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Judged on</source>
        <translation>Grundlage</translation>
    </message>
    <message>
        <source>The reason, and Enter</source>
        <translation>Grund, dann Eingabetaste</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The photograph cannot be shown, so it cannot be judged. Grade the cloth itself, or replace the photograph.</source>
        <translation>Das Foto lässt sich nicht anzeigen und daher nicht beurteilen. Bewerten Sie die Ware selbst, oder ersetzen Sie das Foto.</translation>
    </message>
    <message>
        <source>The photograph was replaced</source>
        <translation>Das Foto wurde ersetzt</translation>
    </message>
    <message>
        <source>Why do you change %1 to %2? Both stay on record.</source>
        <translation>Warum ändern Sie %1 in %2? Beide Noten bleiben dokumentiert.</translation>
    </message>
    <message>
        <source>Last graded: %1, %2</source>
        <translation>Zuletzt bewertet: %1, %2</translation>
    </message>
    <message>
        <source>Other opinions appear once your grade is in.</source>
        <translation>Andere Einschätzungen erscheinen, sobald Ihre Note vorliegt.</translation>
    </message>
    <message>
        <source>%1 (cloth)</source>
        <translation>%1 (Ware)</translation>
    </message>
    <message>
        <source>%1: %2, amended from %3</source>
        <translation>%1: %2, berichtigt, zuvor %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Suggestion: %1, by the grader “%2”</source>
        <translation>Vorschlag: %1, vom Notenmodell „%2“</translation>
    </message>
    <message>
        <source>It is shown beside each specimen, and gets no grade.</source>
        <translation>Es wird neben jeder Messprobe gezeigt und erhält keine Note.</translation>
    </message>
    <message>
        <source>Not in a session</source>
        <translation>In keiner Prüfreihe</translation>
    </message>
    <message>
        <source>No session</source>
        <translation>Keine Prüfreihe</translation>
    </message>
    <message>
        <source>Press T to put the selected photographs in the table, or click a place in it to go on grading.</source>
        <translation>Drücken Sie T, um die gewählten Fotos in die Tabelle zu setzen, oder klicken Sie dort auf einen Platz, um weiter zu bewerten.</translation>
    </message>
    <message>
        <source>Start a session to grade specimens. The tab Pills measures a photograph without one.</source>
        <translation>Beginnen Sie eine Prüfreihe, um Messproben zu bewerten. Der Reiter „Pills“ misst ein Foto auch ohne.</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message numerus="yes">
        <source>Type 3 and Enter for grade 3, or 3 and 4 for 3-4. %1 has %n grade(s) to go.</source>
        <translation>
            <numerusform>Tippen Sie 3 und die Eingabetaste für Note 3, oder 3 und 4 für 3-4. %1 hat noch %n Note offen.</numerusform>
            <numerusform>Tippen Sie 3 und die Eingabetaste für Note 3, oder 3 und 4 für 3-4. %1 hat noch %n Noten offen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every grade is in. See the tab Results.</source>
        <translation>Alle Noten liegen vor. Siehe Reiter „Ergebnisse“.</translation>
    </message>
    <message>
        <source>%1 has graded everything. The next observer switches to their own name, at the top right.</source>
        <translation>%1 hat alles bewertet. Der nächste Beurteiler wählt oben rechts den eigenen Namen.</translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::GraderChooser</name>
    <message>
        <source>Grader</source>
        <translation>Notenmodell</translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::GraderView</name>
    <message numerus="yes">
        <source>%1: trained on %n photograph(s) on %2, by Pickglass %3.</source>
        <translation>
            <numerusform>%1: trainiert mit %n Foto am %2, mit Pickglass %3.</numerusform>
            <numerusform>%1: trainiert mit %n Fotos am %2, mit Pickglass %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>It corrects the built-in grade by the pill measures and the network.</source>
        <translation>Es korrigiert die Note des eingebauten Modells anhand der Pill-Messwerte und des Netzes.</translation>
    </message>
    <message>
        <source>It corrects the built-in grade by the pill measures. The network did not help.</source>
        <translation>Es korrigiert die Note des eingebauten Modells anhand der Pill-Messwerte. Das Netz half nicht.</translation>
    </message>
    <message>
        <source>No correction did better on held-out photographs, so it grades as the built-in grader does.</source>
        <translation>Keine Korrektur war an zurückgehaltenen Fotos besser, daher bewertet es wie das eingebaute Notenmodell.</translation>
    </message>
    <message>
        <source>It was not validated, so nobody knows how well it grades.</source>
        <translation>Es wurde nicht validiert; wie gut es bewertet, ist daher unbekannt.</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>Noten</translation>
    </message>
    <message>
        <source>Mean error</source>
        <translation>Mittl. Fehler</translation>
    </message>
    <message>
        <source>Within ½</source>
        <translation>Bis ½</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Photograph</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Specimen</source>
        <translation>Messprobe</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>Ware</translation>
    </message>
    <message>
        <source>Person \ grader</source>
        <translation>Person \ Modell</translation>
    </message>
    <message>
        <source>From the top: the first stage&apos;s filters, their responses to the specimen on show, the second stage&apos;s filters, and the codes that it makes of each response.</source>
        <translation>Von oben: die Filter der ersten Stufe, ihre Antworten auf die angezeigte Messprobe, die Filter der zweiten Stufe und die Codes, die sie aus jeder Antwort bildet.</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Trained On</source>
        <translation>Lerndaten</translation>
    </message>
    <message>
        <source>The built-in grader measures the pills, and needs no training. It was calibrated on only eight discs of four fabrics, so one that is trained on your own grades may suit your cloth and light better.</source>
        <translation>Das eingebaute Notenmodell misst die Pills und braucht kein Training. Es wurde an nur acht Ronden aus vier Waren kalibriert; ein mit Ihren Noten trainiertes kann daher besser zu Ihrer Ware und Beleuchtung passen.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::GradersDialog</name>
    <message>
        <source>The file&apos;s own, or by the disc</source>
        <translation>Aus Datei oder Ronde</translation>
    </message>
    <message>
        <source>Grader of %1</source>
        <translation>Notenmodell vom %1</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Graders</source>
        <translation>Notenmodelle</translation>
    </message>
    <message>
        <source>This project&apos;s grades</source>
        <translation>Noten dieses Projekts</translation>
    </message>
    <message>
        <source>A table of labels…</source>
        <translation>Tabelle mit Noten…</translation>
    </message>
    <message>
        <source>One folder a grade…</source>
        <translation>Ein Ordner je Note…</translation>
    </message>
    <message>
        <source> dpi</source>
        <translation> dpi</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Learn from</source>
        <translation>Lerndaten</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>Train a grader</source>
        <translation>Notenmodell trainieren</translation>
    </message>
    <message>
        <source>Add from a File…</source>
        <translation>Aus Datei laden…</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>Use This Grader</source>
        <translation>Modell verwenden</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The lab&apos;s graders</source>
        <translation>Notenmodelle des Labors</translation>
    </message>
    <message>
        <source>Grader (*.grader);;All files (*)</source>
        <translation>Notenmodell (*.grader);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Add a Grader</source>
        <translation>Notenmodell hinzufügen</translation>
    </message>
    <message>
        <source>Adding the grader</source>
        <translation>Notenmodell wird hinzugefügt</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>Kopie speichern</translation>
    </message>
    <message>
        <source>Saving the grader</source>
        <translation>Notenmodell wird gespeichert</translation>
    </message>
    <message>
        <source>A Table of Labels</source>
        <translation>Tabelle mit Noten</translation>
    </message>
    <message>
        <source>Table (*.csv *.tsv *.txt *.xlsx)</source>
        <translation>Tabelle (*.csv *.tsv *.txt *.xlsx)</translation>
    </message>
    <message>
        <source>The Folder That Holds One Folder a Grade</source>
        <translation>Ordner mit einem Unterordner je Note</translation>
    </message>
    <message numerus="yes">
        <source>%n photograph(s) with a scale, graded blind.</source>
        <translation>
            <numerusform>%n Foto mit Maßstab, blind bewertet.</numerusform>
            <numerusform>%n Fotos mit Maßstab, blind bewertet.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 left out: not graded by all observers, graded or amended with another opinion on show, or without a scale.</source>
        <translation>%L1 ausgelassen: nicht von allen Beurteilern bewertet, in Kenntnis einer anderen Einschätzung bewertet oder berichtigt, oder ohne Maßstab.</translation>
    </message>
    <message>
        <source>Training a grader</source>
        <translation>Notenmodell wird trainiert</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::NamePatternDialog</name>
    <message>
        <source>Photograph</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Goes to</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Fill by File Name</source>
        <translation>Nach Dateinamen füllen</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>{specimen} stands for its number or letter, {stage} for the stage, and * for anything. Stage 0 is the untested piece.</source>
        <translation>{specimen} steht für Nummer oder Buchstabe der Messprobe, {stage} für die Stufe und * für Beliebiges. Stufe 0 ist das ungeprüfte Stück.</translation>
    </message>
    <message>
        <source>No name in the list fits. Import the photographs first.</source>
        <translation>Kein Name in der Liste passt. Importieren Sie zuerst die Fotos.</translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::PillingPage</name>
    <message>
        <source>Pilling</source>
        <translation>Pillbildung</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>No photograph</source>
        <translation>Kein Foto</translation>
    </message>
    <message>
        <source>Graders…</source>
        <translation>Modelle…</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Pills</source>
        <translation>Pills</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>&amp;Graders and Training…</source>
        <translation>Notenmodelle und &amp;Training…</translation>
    </message>
    <message>
        <source>&amp;Untested Piece and Reference</source>
        <translation>&amp;Ungeprüftes Stück und Vergleichsfoto</translation>
    </message>
    <message>
        <source>Untested piece</source>
        <translation>Ungeprüftes Stück</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>Note %1</translation>
    </message>
    <message>
        <source>Awaits other observers</source>
        <translation>Wartet auf weitere Beurteiler</translation>
    </message>
    <message>
        <source>Check the photograph</source>
        <translation>Foto kontrollieren</translation>
    </message>
    <message>
        <source>To be graded</source>
        <translation>Zu bewerten</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>Nicht gemessen</translation>
    </message>
    <message>
        <source>Suggestion: %1</source>
        <translation>Vorschlag: %1</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message numerus="yes">
        <source>Measuring %n specimen(s)</source>
        <translation>
            <numerusform>%n Messprobe wird gemessen</numerusform>
            <numerusform>%n Messproben werden gemessen</numerusform>
        </translation>
    </message>
    <message>
        <source>A pilling report is about one session. Open it, or select its photographs alone.</source>
        <translation>Ein Bericht zur Pillbildung gilt für eine Prüfreihe. Öffnen Sie sie, oder wählen Sie nur deren Fotos.</translation>
    </message>
    <message>
        <source>&amp;Grade</source>
        <translation>&amp;Benoten</translation>
    </message>
    <message>
        <source>Show the &amp;Pills</source>
        <translation>&amp;Pills zeigen</translation>
    </message>
    <message>
        <source>Show the &amp;Results</source>
        <translation>&amp;Ergebnisse zeigen</translation>
    </message>
    <message>
        <source>Drop one on its place in the table, or select it and press T. Or grade the cloth itself.</source>
        <translation>Ziehen Sie eines auf seinen Platz in der Tabelle, oder wählen Sie es und drücken Sie T. Oder benoten Sie den Stoff selbst.</translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::PillsPanel</name>
    <message>
        <source>Grader: %1</source>
        <translation>Notenmodell: %1</translation>
    </message>
    <message>
        <source>Under %L1 mm</source>
        <translation>Unter %L1 mm</translation>
    </message>
    <message>
        <source>From %L1 mm</source>
        <translation>Ab %L1 mm</translation>
    </message>
    <message>
        <source>%L1 to %L2 mm</source>
        <translation>%L1 bis %L2 mm</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Add or Remove a &amp;Pill</source>
        <translation>P&amp;ill hinzufügen oder entfernen</translation>
    </message>
    <message>
        <source>Click a pill to remove it or bring it back. Click the cloth to add one, or drag out its size.</source>
        <translation>Ein Klick auf einen Pill entfernt ihn oder holt ihn zurück. Ein Klick auf die Ware fügt einen hinzu; Ziehen bestimmt seine Größe.</translation>
    </message>
    <message numerus="yes">
        <source>Show %n Suggestion(s) Now</source>
        <translation>
            <numerusform>%n Vorschlag jetzt zeigen</numerusform>
            <numerusform>%n Vorschläge jetzt zeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the Suggestion Now</source>
        <translation>Vorschlag jetzt zeigen</translation>
    </message>
    <message>
        <source>Measured, and hidden</source>
        <translation>Gemessen und verdeckt</translation>
    </message>
    <message>
        <source>The pills and the suggestion appear once you have graded this photograph. If you look first, your grade counts neither towards agreement nor for training.</source>
        <translation>Pills und Vorschlag erscheinen, sobald Sie dieses Foto bewertet haben. Sehen Sie vorher nach, zählt Ihre Note weder für die Übereinstimmung noch für das Training.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>What is the scale?</source>
        <translation>Welcher Maßstab gilt?</translation>
    </message>
    <message>
        <source>Pills are judged by their size. Give the disc&apos;s diameter above, or press L and draw a line of known length. Then press Measure.</source>
        <translation>Pills werden nach ihrer Größe beurteilt. Geben Sie oben den Durchmesser der Ronde an, oder drücken Sie L und ziehen Sie eine Linie bekannter Länge. Klicken Sie dann auf „Messen“.</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Not measured yet</source>
        <translation>Noch nicht gemessen</translation>
    </message>
    <message>
        <source>Press Measure.</source>
        <translation>Klicken Sie auf „Messen“.</translation>
    </message>
    <message>
        <source>Suggestion: %1</source>
        <translation>Vorschlag: %1</translation>
    </message>
    <message>
        <source>By the grader “%1”. A person&apos;s grade should lie in that range four times in five.</source>
        <translation>Vom Notenmodell „%1“. Die Note einer Person sollte in vier von fünf Fällen in dieser Spanne liegen.</translation>
    </message>
    <message>
        <source>It was trained on this very photograph.</source>
        <translation>Es wurde mit genau diesem Foto trainiert.</translation>
    </message>
    <message>
        <source>With your corrections, the built-in grader gives %1.</source>
        <translation>Mit Ihren Korrekturen ergibt das eingebaute Notenmodell %1.</translation>
    </message>
    <message>
        <source>Pills</source>
        <translation>Pills</translation>
    </message>
    <message>
        <source>Pills per cm²</source>
        <translation>Pills je cm²</translation>
    </message>
    <message>
        <source>Covered area, with shadows</source>
        <translation>Bedeckung, mit Schatten</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Mean contrast</source>
        <translation>Mittlerer Kontrast</translation>
    </message>
    <message>
        <source>Unevenness at pill size</source>
        <translation>Unruhe in Pillgröße</translation>
    </message>
    <message>
        <source>Area measured</source>
        <translation>Gemessene Fläche</translation>
    </message>
    <message>
        <source>%1 cm²</source>
        <translation>%1 cm²</translation>
    </message>
    <message>
        <source>Only pills within the white line count. To grade another area, press M and mark it.</source>
        <translation>Nur Pills innerhalb der weißen Linie zählen. Für einen anderen Bereich drücken Sie M und markieren ihn.</translation>
    </message>
    <message>
        <source>Remove a Pill</source>
        <translation>Pill entfernen</translation>
    </message>
    <message>
        <source>Add a Pill</source>
        <translation>Pill hinzufügen</translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::SessionDesk</name>
    <message>
        <source>Amend the Grade</source>
        <translation>Note berichtigen</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Fill the Table</source>
        <translation>Tabelle füllen</translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::SessionDialog</name>
    <message>
        <source>Fuzzing</source>
        <translation>Flusigkeit</translation>
    </message>
    <message>
        <source>Matting</source>
        <translation>Verfilzung</translation>
    </message>
    <message>
        <source>Not a disc</source>
        <translation>Keine Ronde</translation>
    </message>
    <message>
        <source>Hide the suggestion and others&apos; grades until one&apos;s own is in</source>
        <translation>Vorschlag und fremde Noten bis zur eigenen Note verdecken</translation>
    </message>
    <message>
        <source>New Session</source>
        <translation>Neue Prüfreihe</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Prüfreihe</translation>
    </message>
    <message>
        <source>The sample&apos;s name</source>
        <translation>Name der Probe</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>It names the customer and the buyer&apos;s minimum. Add samples with Samples in the tool bar.</source>
        <translation>Sie nennt den Kunden und die Mindestnote des Abnehmers. Proben legen Sie über „Proben“ in der Werkzeugleiste an.</translation>
    </message>
    <message>
        <source>Give sessions of the same cloth the same name, so that a trained grader is checked on cloth it has not seen.</source>
        <translation>Tragen Sie bei Prüfreihen derselben Ware denselben Namen ein, damit ein trainiertes Notenmodell an unbekannter Ware überprüft wird.</translation>
    </message>
    <message>
        <source>Only grades given blind count towards agreement, and train a grader.</source>
        <translation>Nur blind vergebene Noten zählen für die Übereinstimmung und das Training eines Notenmodells.</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>Ware</translation>
    </message>
    <message>
        <source>The presets come from secondary sources. Check them against your copy of the standard.</source>
        <translation>Die Vorlagen stammen aus Sekundärquellen. Gleichen Sie sie mit Ihrem Exemplar der Norm ab.</translation>
    </message>
    <message>
        <source>Keep as the Preset</source>
        <translation>Als Vorlage speichern</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>The whole specimen&apos;s diameter. It gives the scale of a photograph that has none.</source>
        <translation>Der Durchmesser der ganzen Messprobe. Er liefert den Maßstab für ein Foto, das keinen hat.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Specimens</source>
        <translation>Messproben</translation>
    </message>
    <message>
        <source>Observers</source>
        <translation>Beurteiler</translation>
    </message>
    <message>
        <source>Besides pilling</source>
        <translation>Neben Pillbildung</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Name the method. The report states it.</source>
        <translation>Benennen Sie das Verfahren. Es steht im Bericht.</translation>
    </message>
    <message>
        <source>Session %1</source>
        <translation>Prüfreihe %1</translation>
    </message>
    <message>
        <source>“%1” has a grade for “%2”, which this plan would leave out.</source>
        <translation>„%1“ hat eine Note für „%2“, die mit diesem Plan entfiele.</translation>
    </message>
    <message>
        <source>New sessions of “%1” now start like this.</source>
        <translation>Neue Prüfreihen nach „%1“ beginnen jetzt so.</translation>
    </message>
    <message>
        <source>Edit the Session</source>
        <translation>Prüfreihe bearbeiten</translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::SessionResultsPanel</name>
    <message>
        <source>Report…</source>
        <translation>Bericht…</translation>
    </message>
    <message>
        <source>The mean is in brackets. It is rounded to the nearest half grade, and a tie to the worse.</source>
        <translation>Der Mittelwert steht in Klammern. Er wird auf die nächste halbe Note gerundet, bei gleichem Abstand auf die schlechtere.</translation>
    </message>
    <message>
        <source>Of the grades that were given blind, before any amendment.</source>
        <translation>Aus den blind vergebenen Noten, vor jeder Berichtigung.</translation>
    </message>
    <message>
        <source>No session</source>
        <translation>Keine Prüfreihe</translation>
    </message>
    <message>
        <source>Start a session, and its results appear here.</source>
        <translation>Beginnen Sie eine Prüfreihe, dann erscheinen hier ihre Ergebnisse.</translation>
    </message>
    <message numerus="yes">
        <source>%n grade(s) to go.</source>
        <translation>
            <numerusform>Noch %n Note offen.</numerusform>
            <numerusform>Noch %n Noten offen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::SidePicture</name>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::TrayPanel</name>
    <message>
        <source>Session</source>
        <translation>Prüfreihe</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>A session is one test of one cloth: its specimens by its stages, graded by each observer.</source>
        <translation>Eine Prüfreihe ist eine Prüfung einer Ware: ihre Messproben in allen Stufen, bewertet von jedem Beurteiler.</translation>
    </message>
    <message>
        <source>New &amp;Session…</source>
        <translation>Neue &amp;Prüfreihe…</translation>
    </message>
    <message>
        <source>&amp;Edit the Session…</source>
        <translation>Prüfreihe b&amp;earbeiten…</translation>
    </message>
    <message>
        <source>Remove the Session</source>
        <translation>Prüfreihe entfernen</translation>
    </message>
    <message>
        <source>&amp;Watch a Camera&apos;s Folder…</source>
        <translation>&amp;Kameraordner überwachen…</translation>
    </message>
    <message>
        <source>The Folder in Which the Camera Saves</source>
        <translation>Ordner, in dem die Kamera speichert</translation>
    </message>
    <message>
        <source>Fill from Files…</source>
        <translation>Aus Dateien füllen…</translation>
    </message>
    <message>
        <source>Photographs</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>&amp;Put the Selected Photographs in the Table</source>
        <translation>Gewählte Fotos in die &amp;Tabelle setzen</translation>
    </message>
    <message>
        <source>Fill by File &amp;Name…</source>
        <translation>Nach Dateinamen fü&amp;llen…</translation>
    </message>
    <message>
        <source>Take the Photograph &amp;Out of the Table</source>
        <translation>Foto aus der Tabelle ne&amp;hmen</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Watching “%1” for “%2”</source>
        <translation>„%1“ wird für „%2“ überwacht</translation>
    </message>
    <message>
        <source>Drop photographs on the table.</source>
        <translation>Ziehen Sie Fotos auf die Tabelle.</translation>
    </message>
    <message>
        <source>There is no empty place from the table&apos;s marked one onward.</source>
        <translation>Ab dem markierten Platz der Tabelle ist keiner mehr frei.</translation>
    </message>
    <message>
        <source>Grades were judged on this photograph. Without it they no longer count.</source>
        <translation>An diesem Foto wurden Noten vergeben. Ohne das Foto zählen sie nicht mehr.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Take the Photograph Out</source>
        <translation>Foto herausnehmen</translation>
    </message>
    <message>
        <source>“%1” holds grades. Remove it with all of them?</source>
        <translation>„%1“ enthält Noten. Mit allen Noten entfernen?</translation>
    </message>
    <message>
        <source>New Session…</source>
        <translation>Neue Prüfreihe…</translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::TrayView</name>
    <message>
        <source>Specimens by stages</source>
        <translation>Messproben nach Stufen</translation>
    </message>
    <message>
        <source>Specimen %1</source>
        <translation>Messprobe %1</translation>
    </message>
</context>
</TS>
