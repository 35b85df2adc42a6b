<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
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
    <name>pickglass::SamplesDialog</name>
    <message numerus="yes">
        <source>Assign the %n Selected Specimen(s)</source>
        <translation>
            <numerusform>Assign the %n Selected Specimen</numerusform>
            <numerusform>Assign the %n Selected Specimens</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pickglass::SpecimenPanel</name>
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
    <name>pickglass::Text</name>
    <message numerus="yes">
        <source>With %n channel(s) of this kind, it is not a photograph.</source>
        <translation>
            <numerusform>With %n channel of this kind, it is not a photograph.</numerusform>
            <numerusform>With %n channels of this kind, it is not a photograph.</numerusform>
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
    <message numerus="yes">
        <source>Inspect %n Specimen(s)</source>
        <translation>
            <numerusform>Inspect %n Specimen</numerusform>
            <numerusform>Inspect %n Specimens</numerusform>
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
    <name>pickglass::defects::ResultPanel</name>
    <message numerus="yes">
        <source>%n defect(s) found</source>
        <translation>
            <numerusform>%n defect found</numerusform>
            <numerusform>%n defects found</numerusform>
        </translation>
    </message>
</context>
</TS>
