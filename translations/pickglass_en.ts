<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>%n frame(s), overlapping by %L1 mm</source>
        <translation>
            <numerusform>%n frame, overlapping by %L1 mm</numerusform>
            <numerusform>%n frames, overlapping by %L1 mm</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Confirmed with %n defect(s)</source>
        <translation>
            <numerusform>Confirmed with %n defect</numerusform>
            <numerusform>Confirmed with %n defects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) to review</source>
        <translation>
            <numerusform>%n finding to review</numerusform>
            <numerusform>%n findings to review</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) on %1 of %2 m inspected.</source>
        <translation>
            <numerusform>%n point on %1 of %2 m inspected.</numerusform>
            <numerusform>%n points on %1 of %2 m inspected.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) not yet confirmed; only reviewed defects score.</source>
        <translation>
            <numerusform>%n frame not yet confirmed; only reviewed defects score.</numerusform>
            <numerusform>%n frames not yet confirmed; only reviewed defects score.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n defect(s)</source>
        <translation>
            <numerusform>%n defect</numerusform>
            <numerusform>%n defects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n specimen(s)</source>
        <translation>
            <numerusform>%1 of %n specimen</numerusform>
            <numerusform>%1 of %n specimens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No defects in %n specimen(s)</source>
        <translation>
            <numerusform>No defects in %n specimen</numerusform>
            <numerusform>No defects in %n specimens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n motif(s) kept</source>
        <translation>
            <numerusform>%n motif kept</numerusform>
            <numerusform>%n motifs kept</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The session lacks %n grade(s).</source>
        <translation>
            <numerusform>The session lacks %n grade.</numerusform>
            <numerusform>The session lacks %n grades.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n photograph(s) did not go into the table:</source>
        <translation>
            <numerusform>%n photograph did not go into the table:</numerusform>
            <numerusform>%n photographs did not go into the table:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Importing %n result(s)</source>
        <translation>
            <numerusform>Importing %n result</numerusform>
            <numerusform>Importing %n results</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Importing %n mask(s)</source>
        <translation>
            <numerusform>Importing %n mask</numerusform>
            <numerusform>Importing %n masks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n channel(s) of this kind, it is not a photograph.</source>
        <translation>
            <numerusform>With %n channel of this kind, it is not a photograph.</numerusform>
            <numerusform>With %n channels of this kind, it is not a photograph.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None of the %n cube(s) in this folder and below it is the one that was imported.</source>
        <translation>
            <numerusform>None of the %n cube in this folder and below it is the one that was imported.</numerusform>
            <numerusform>None of the %n cubes in this folder and below it is the one that was imported.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pickglass::CalibrationDialog</name>
    <message numerus="yes">
        <source>Also for the %n other selected specimen(s) of this size</source>
        <translation>
            <numerusform>Also for the %n other selected specimen of this size</numerusform>
            <numerusform>Also for the %n other selected specimens of this size</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pickglass::Importer</name>
    <message numerus="yes">
        <source>Importing %n cube(s)</source>
        <translation>
            <numerusform>Importing %n cube</numerusform>
            <numerusform>Importing %n cubes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Importing %n photograph(s)</source>
        <translation>
            <numerusform>Importing %n photograph</numerusform>
            <numerusform>Importing %n photographs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pickglass::JobRow</name>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n failed</numerusform>
            <numerusform>%n failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pickglass::ReportDialog</name>
    <message numerus="yes">
        <source>And %n more like these.</source>
        <translation>
            <numerusform>And %n more like these.</numerusform>
            <numerusform>And %n more like these.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pickglass::ReviewQueue</name>
    <message numerus="yes">
        <source>%n left to review. J and K step through them; A adds one that was missed.</source>
        <translation>
            <numerusform>%n left to review. J and K step through them; A adds one that was missed.</numerusform>
            <numerusform>%n left to review. J and K step through them; A adds one that was missed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pickglass::SamplesDialog</name>
    <message numerus="yes">
        <source>Assign the %n Selected Specimen(s)</source>
        <translation>
            <numerusform>Assign the Selected Specimen</numerusform>
            <numerusform>Assign the %n Selected Specimens</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pickglass::SpecimenPanel</name>
    <message numerus="yes">
        <source>Remove %n specimen(s), with their verdicts, masks, grades or charts, from the project? Undo brings them back only until the project is closed.</source>
        <translation>
            <numerusform>Remove %n specimen, with its verdicts, masks, grades or charts, from the project? Undo brings it back only until the project is closed.</numerusform>
            <numerusform>Remove %n specimens, with their verdicts, masks, grades or charts, from the project? Undo brings them back only until the project is closed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n Specimen(s)</source>
        <translation>
            <numerusform>Remove %n Specimen</numerusform>
            <numerusform>Remove %n Specimens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n specimen(s)</source>
        <translation>
            <numerusform>%n specimen</numerusform>
            <numerusform>%n specimens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n specimen(s) match</source>
        <translation>
            <numerusform>%1 of %n specimen match</numerusform>
            <numerusform>%1 of %n specimens match</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pickglass::TrialResults</name>
    <message numerus="yes">
        <source>%n specimen(s)</source>
        <translation>
            <numerusform>%n specimen</numerusform>
            <numerusform>%n specimens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 at sensitivity %2: %3 of %4 found, %n false alarm(s)</source>
        <translation>
            <numerusform>%1 at sensitivity %2: %3 of %4 found, %n false alarm</numerusform>
            <numerusform>%1 at sensitivity %2: %3 of %4 found, %n false alarms</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pickglass::defects::DefectsPage</name>
    <message numerus="yes">
        <source>%n defect(s)</source>
        <translation>
            <numerusform>%n defect</numerusform>
            <numerusform>%n defects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Inspecting %n specimen(s)</source>
        <translation>
            <numerusform>Inspecting %n specimen</numerusform>
            <numerusform>Inspecting %n specimens</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pickglass::defects::EvidencePanel</name>
    <message numerus="yes">
        <source>The published method&apos;s view: %n block(s) of %1 × %2 px</source>
        <translation>
            <numerusform>The published method&apos;s view: %n block of %1 × %2 px</numerusform>
            <numerusform>The published method&apos;s view: %n blocks of %1 × %2 px</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pickglass::defects::FrameList</name>
    <message numerus="yes">
        <source>Add the %n Selected Specimen(s)</source>
        <translation>
            <numerusform>Add the Selected Specimen</numerusform>
            <numerusform>Add the %n Selected Specimens</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pickglass::defects::ResultPanel</name>
    <message numerus="yes">
        <source>%n defect(s) found</source>
        <translation>
            <numerusform>%n defect found</numerusform>
            <numerusform>%n defects found</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n rejected</source>
        <translation>
            <numerusform>%1, %n rejected</numerusform>
            <numerusform>%1, %n rejected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n defect(s) shown as reviewed in an earlier run. Backspace gives this run&apos;s own outline.</source>
        <translation>
            <numerusform>%n defect shown as reviewed in an earlier run. Backspace gives this run&apos;s own outline.</numerusform>
            <numerusform>%n defects shown as reviewed in an earlier run. Backspace gives this run&apos;s own outline.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pickglass::knitting::ReadingPanel</name>
    <message numerus="yes">
        <source>Reading %n specimen(s)</source>
        <translation>
            <numerusform>Reading %n specimen</numerusform>
            <numerusform>Reading %n specimens</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pickglass::motifs::Gallery</name>
    <message numerus="yes">
        <source>%1 of %n motif(s) kept</source>
        <translation>
            <numerusform>%1 of %n motif kept</numerusform>
            <numerusform>%1 of %n motifs kept</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pickglass::motifs::MotifsPage</name>
    <message numerus="yes">
        <source>%n motif(s)</source>
        <translation>
            <numerusform>%n motif</numerusform>
            <numerusform>%n motifs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pickglass::motifs::Segmenter</name>
    <message numerus="yes">
        <source>Cutting the motifs of %n specimen(s)</source>
        <translation>
            <numerusform>Cutting the motifs of %n specimen</numerusform>
            <numerusform>Cutting the motifs of %n specimens</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::GradePanel</name>
    <message numerus="yes">
        <source>Type 3 and Enter for grade 3, or 3 and 4 for 3-4. %1 has %n grade(s) to go.</source>
        <translation>
            <numerusform>Type 3 and Enter for grade 3, or 3 and 4 for 3-4. %1 has %n grade to go.</numerusform>
            <numerusform>Type 3 and Enter for grade 3, or 3 and 4 for 3-4. %1 has %n grades to go.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::GraderView</name>
    <message numerus="yes">
        <source>%1: trained on %n photograph(s) on %2, by Pickglass %3.</source>
        <translation>
            <numerusform>%1: trained on %n photograph on %2, by Pickglass %3.</numerusform>
            <numerusform>%1: trained on %n photographs on %2, by Pickglass %3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::GradersDialog</name>
    <message numerus="yes">
        <source>%n photograph(s) with a scale, graded blind.</source>
        <translation>
            <numerusform>%n photograph with a scale, graded blind.</numerusform>
            <numerusform>%n photographs with a scale, graded blind.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::PillingPage</name>
    <message numerus="yes">
        <source>Measuring %n specimen(s)</source>
        <translation>
            <numerusform>Measuring %n specimen</numerusform>
            <numerusform>Measuring %n specimens</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::PillsPanel</name>
    <message numerus="yes">
        <source>Show %n Suggestion(s) Now</source>
        <translation>
            <numerusform>Show %n Suggestion Now</numerusform>
            <numerusform>Show %n Suggestions Now</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pickglass::pilling::SessionResultsPanel</name>
    <message numerus="yes">
        <source>%n grade(s) to go.</source>
        <translation>
            <numerusform>%n grade to go.</numerusform>
            <numerusform>%n grades to go.</numerusform>
        </translation>
    </message>
</context>
</TS>
