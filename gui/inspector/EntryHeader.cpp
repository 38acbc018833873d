#include "gui/inspector/EntryHeader.h"

#include "gui/inspector/EntryEdits.h"
#include "gui/inspector/FieldRow.h"
#include "gui/inspector/editors/Toggles.h"
#include "gui/inspector/editors/ValueEdit.h"
#include "gui/inspector/properties/FieldLabels.h"
#include "gui/theme/Icons.h"
#include "gui/widgets/Label.h"

#include <QGridLayout>

namespace sw {
namespace {

QString entryNoun(const YamlPath &entry)
{
    if (entry[0] == u"variables")
        return EntryHeader::tr("Variable, used as ${var.%1}").arg(entry[1]);
    if (entry[0] == u"locals")
        return EntryHeader::tr("Local, used as ${local.%1}").arg(entry[1]);
    return entry[0] == u"environments" ? EntryHeader::tr("Environment") : EntryHeader::tr("Output");
}

} // namespace

EntryHeader::EntryHeader(const Studio &studio)
    : m_studio(studio), m_glyph(new GlyphLabel(24)), m_key(new ValueEdit),
      m_title(new Label({}, Tone::Plain, TextStyle::Heading)),
      m_subtitle(new Label({}, Tone::Muted, TextStyle::Small)),
      m_remarks(Label::wrapped({}, Tone::Danger, TextStyle::Small)),
      m_source(fieldButton("field-source", tr("Show in the YAML")))
{
    m_key->setObjectName("entryKey");
    m_key->setAccessibleName(tr("Key"));
    m_key->setToolTip(tr("Rename (F2). Every reference follows."));
    m_key->setFont(fontFor(TextStyle::Heading));
    m_title->setObjectName("entryTitle");
    m_title->setMinimumHeight(m_key->sizeHint().height());
    m_subtitle->setObjectName("entrySubtitle");
    m_remarks->setObjectName("entryProblems");
    m_source->setObjectName("entrySource");
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(12, 12, 12, 8);
    layout->setHorizontalSpacing(8);
    layout->setVerticalSpacing(4);
    layout->setColumnStretch(1, 1);
    layout->addWidget(m_glyph, 0, 0);
    layout->addWidget(m_key, 0, 1);
    layout->addWidget(m_title, 0, 1);
    layout->addWidget(m_source, 0, 2);
    layout->addWidget(m_subtitle, 1, 1, 1, 2);
    layout->addWidget(m_remarks, 2, 0, 1, 3);
    connect(m_key, &ValueEdit::committed, this, &EntryHeader::rename);
    connect(m_source, &QToolButton::clicked, this, &EntryHeader::showInText);
}

void EntryHeader::showEntry(const YamlPath &entry, const Diagnostics &problems)
{
    if (m_entry != entry) {
        m_entry = entry;
        m_typed.reset();
        m_refusal.clear();
    }
    m_problems = problems;
    showDiagnostics(m_remarks, m_refusal + problems);
    const auto sketch = m_studio.document()->sketch();
    if (entry.isEmpty()) {
        showTitle("file", tr("Stack"), tr("Settings of the whole file"));
        showDiagnostics(m_remarks, problems);
        return;
    }
    const SketchResource *resource = entry[0] == u"resources" ? sketch->find(entry[1]) : nullptr;
    m_glyph->setGlyph(resource ? kindGlyph(resource->kindName) : sectionGlyph(entry[0]), Tone::Accent);
    m_subtitle->setText(resource ? dotted({fieldLabel(resource->kindName),
                                           resource->existing ? tr("existing, only read") : QString(),
                                           resource->group ? tr("a group") : QString()})
                                 : entryNoun(entry));
    m_key->setReadOnly(m_studio.document()->isBroken());
    m_key->setFaulty(!m_refusal.isEmpty());
    m_key->showValue(m_typed.value_or(entry[1]));
    m_title->hide();
    m_key->show();
    m_source->show();
}

void EntryHeader::showTitle(const QString &glyph, const QString &title, const QString &subtitle)
{
    m_entry.clear();
    m_glyph->setGlyph(glyph, Tone::Accent);
    m_title->showText(title);
    m_subtitle->setText(subtitle);
    m_key->hide();
    m_source->hide();
    m_remarks->hide();
}

void EntryHeader::editKey()
{
    m_key->setFocus(Qt::ShortcutFocusReason);
    m_key->selectAll();
}

void EntryHeader::finishTyping()
{
    m_key->commit();
}

QWidget *EntryHeader::keyField() const
{
    return m_key;
}

void EntryHeader::rename(const QString &name)
{
    if (m_entry.isEmpty())
        return;
    m_refusal.clear();
    m_typed.reset();
    if (name.trimmed().isEmpty() || name.trimmed() == m_entry[1])
        return showEntry(m_entry, m_problems);
    m_typed = name;
    renameEntry(m_studio, m_entry, name.trimmed(), this, [this, entry = m_entry, name](const Status &done) {
        if (entry != m_entry) {
            if (!done)
                emit m_studio.document()->refused(done.diagnostics());
        } else if (done) {
            emit renamed({entry[0], name.trimmed()});
        } else {
            m_refusal = done.diagnostics();
            showEntry(m_entry, m_problems);
        }
    });
}

void EntryHeader::showInText()
{
    const YamlPtr section = nodeAt(m_studio.document()->sketch()->root, {m_entry.value(0)});
    for (const YamlEntry &entry : section ? section->entries : QList<YamlEntry>()) {
        if (entry.key == m_entry[1])
            emit m_studio.selection->jumpRequested(
                {m_studio.session->options().file, entry.keyLocation.line, entry.keyLocation.column});
    }
}

} // namespace sw
