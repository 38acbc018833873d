<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Stackwright</name>
    <message numerus="yes">
        <source>&quot;%1&quot; must be a block with %n label(s).</source>
        <translation>
            <numerusform>&quot;%1&quot; must be a block with %n label.</numerusform>
            <numerusform>&quot;%1&quot; must be a block with %n labels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n worker(s) of %1 are replaced or rebuilt at once, without being drained.</source>
        <translation>
            <numerusform>%n worker of %1 is replaced or rebuilt without being drained.</numerusform>
            <numerusform>%n workers of %1 are replaced or rebuilt at once, without being drained.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This plan leaves out %n change(s): %1.</source>
        <translation>
            <numerusform>This plan leaves out %n change: %1.</numerusform>
            <numerusform>This plan leaves out %n changes: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This project already holds %n object(s) of a stack named &quot;%1&quot; that this state did not make.</source>
        <translation>
            <numerusform>This project already holds %n object of a stack named &quot;%1&quot; that this state did not make.</numerusform>
            <numerusform>This project already holds %n objects of a stack named &quot;%1&quot; that this state did not make.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>--lineage %1 (%n object(s))</source>
        <translation>
            <numerusform>--lineage %1 (%n object)</numerusform>
            <numerusform>--lineage %1 (%n objects)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) with this stack&apos;s mark fit no resource of the file, and are left alone.</source>
        <translation>
            <numerusform>%n object with this stack&apos;s mark fits no resource of the file, and is left alone.</numerusform>
            <numerusform>%n objects with this stack&apos;s mark fit no resource of the file, and are left alone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The zone %1 has %n record set(s) that this stack does not delete: %2.</source>
        <translation>
            <numerusform>The zone %1 has %n record set that this stack does not delete: %2.</numerusform>
            <numerusform>The zone %1 has %n record sets that this stack does not delete: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>(%n characters)</source>
        <translation>
            <numerusform>(%n character)</numerusform>
            <numerusform>(%n characters)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file still differs from the cloud in %n resource(s).</source>
        <translation>
            <numerusform>The file still differs from the cloud in %n resource.</numerusform>
            <numerusform>The file still differs from the cloud in %n resources.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The state has %n resource(s) that this export lacks, such as %1.</source>
        <translation>
            <numerusform>The state has %n resource that this export lacks, such as %1.</numerusform>
            <numerusform>The state has %n resources that this export lacks, such as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>*And %n more, which `stackwright plan` shows.*</source>
        <translation>
            <numerusform>*And %n more, which `stackwright plan` shows.*</numerusform>
            <numerusform>*And %n more, which `stackwright plan` shows.*</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %n more line(s)</source>
        <translation>
            <numerusform>… and %n more line</numerusform>
            <numerusform>… and %n more lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n steps</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n entries</source>
        <translation>
            <numerusform>Delete %n entry</numerusform>
            <numerusform>Delete %n entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more in the YAML pane</source>
        <translation>
            <numerusform>%n more in the YAML pane</numerusform>
            <numerusform>%n more in the YAML pane</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left out</source>
        <translation>
            <numerusform>%n left out</numerusform>
            <numerusform>%n left out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n resources</source>
        <translation>
            <numerusform>%n resource</numerusform>
            <numerusform>%n resources</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unchanged</source>
        <translation>
            <numerusform>%n unchanged</numerusform>
            <numerusform>%n unchanged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n failed</numerusform>
            <numerusform>%n failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sent %n times</source>
        <translation>
            <numerusform>Sent once</numerusform>
            <numerusform>Sent %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Polled %n times</source>
        <translation>
            <numerusform>Polled once</numerusform>
            <numerusform>Polled %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n created</source>
        <translation>
            <numerusform>%n created</numerusform>
            <numerusform>%n created</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n updated</source>
        <translation>
            <numerusform>%n updated</numerusform>
            <numerusform>%n updated</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n replaced</numerusform>
            <numerusform>%n replaced</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deleted</source>
        <translation>
            <numerusform>%n deleted</numerusform>
            <numerusform>%n deleted</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is the first of %n errors.</source>
        <translation>
            <numerusform>This is the only error.</numerusform>
            <numerusform>This is the first of %n errors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n resources</source>
        <translation>
            <numerusform>Delete %n resource</numerusform>
            <numerusform>Delete %n resources</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replace %n resources</source>
        <translation>
            <numerusform>Replace %n resource</numerusform>
            <numerusform>Replace %n resources</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Apply %n changes</source>
        <translation>
            <numerusform>Apply %n change</numerusform>
            <numerusform>Apply %n changes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sw::CanvasCommands</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sw::ConversionDialog</name>
    <message numerus="yes">
        <source>Replace %n files?</source>
        <translation>
            <numerusform>Replace %n file?</numerusform>
            <numerusform>Replace %n files?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sw::FindBar</name>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>%n found</numerusform>
            <numerusform>%n found</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sw::GraphPane</name>
    <message numerus="yes">
        <source>%n resources</source>
        <translation>
            <numerusform>%n resource</numerusform>
            <numerusform>%n resources</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sw::ImportPage</name>
    <message numerus="yes">
        <source>Import %n clouds</source>
        <translation>
            <numerusform>Import %n cloud</numerusform>
            <numerusform>Import %n clouds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sw::InspectorPane</name>
    <message numerus="yes">
        <source>%n resources</source>
        <translation>
            <numerusform>%n resource</numerusform>
            <numerusform>%n resources</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sw::ListPage</name>
    <message numerus="yes">
        <source>%n of them cannot be accepted; select the resource to see why.</source>
        <translation>
            <numerusform>%n of them cannot be accepted; select the resource to see why.</numerusform>
            <numerusform>%n of them cannot be accepted; select the resource to see why.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sw::OutputsPane</name>
    <message numerus="yes">
        <source>Copied “%1”. It leaves the clipboard in %n seconds.</source>
        <translation>
            <numerusform>Copied “%1”. It leaves the clipboard in %n second.</numerusform>
            <numerusform>Copied “%1”. It leaves the clipboard in %n seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sw::PlanPane</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sw::TopologyEditor</name>
    <message numerus="yes">
        <source>Delete %n resources</source>
        <translation>
            <numerusform>Delete %n resource</numerusform>
            <numerusform>Delete %n resources</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sw::TopologyPane</name>
    <message numerus="yes">
        <source>%n resources</source>
        <translation>
            <numerusform>%n resource</numerusform>
            <numerusform>%n resources</numerusform>
        </translation>
    </message>
</context>
</TS>
