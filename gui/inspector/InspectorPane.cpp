#include "gui/inspector/InspectorPane.h"

#include "gui/clouds/CloudCatalog.h"
#include "gui/inspector/EntryHeader.h"
#include "gui/inspector/FieldForm.h"
#include "gui/inspector/SelectionSummary.h"
#include "gui/widgets/Label.h"

#include <QBoxLayout>

namespace sw {

InspectorPane::InspectorPane(const Studio &studio, CloudCatalog *catalog)
    : Pane(tr("Inspector")), m_studio(studio), m_choices(studio.session, catalog),
      m_broken(Label::wrapped(
          tr("Read-only: the text has a syntax error. Mend it in the YAML pane, or undo."), Tone::Warning)),
      m_header(new EntryHeader(studio)), m_summary(new SelectionSummary(studio)), m_footer(new QWidget),
      m_help(Label::wrapped({}, Tone::Muted, TextStyle::Small)), m_updates(this, [this] { refresh(); })
{
    auto *problems = new ProblemPlaces(studio.session, this);
    m_model = new FieldModel(studio.session, problems, this);
    m_form = new FieldForm(m_model, &m_choices, m_header->keyField());
    m_broken->setObjectName("readOnly");
    m_broken->setContentsMargins(12, 0, 12, 8);
    m_help->setObjectName("fieldHelp");
    m_help->setContentsMargins(12, 4, 12, 4);
    // Of one height, so that the form does not move under the pointer as the focus does.
    m_help->setFixedHeight(3 * m_help->fontMetrics().lineSpacing() + 12);
    auto *footer = new QVBoxLayout(m_footer);
    footer->setContentsMargins({});
    footer->setSpacing(0);
    footer->addWidget(new Hairline);
    footer->addWidget(m_help);
    content()->addWidget(m_header);
    content()->addWidget(m_broken);
    content()->addWidget(new Hairline);
    content()->addWidget(m_summary, 1);
    addView(m_form);
    content()->addWidget(m_footer);
    addCommands();

    const auto request = [this] { m_updates.request(); };
    connect(studio.document(), &Document::sketched, this, request);
    connect(studio.document(), &Document::wasReset, this, &InspectorPane::followSelection);
    connect(problems, &ProblemPlaces::changed, this, request);
    connect(catalog, &CloudCatalog::changed, this, request);
    connect(studio.selection, &Selection::changed, this, &InspectorPane::followSelection);
    connect(m_header, &EntryHeader::renamed, this, [this](const YamlPath &entry) { m_renamedTo = entry; });
    connect(m_form, &FieldForm::currentRowChanged, this, &InspectorPane::showHelp);
    followSelection();
    showPlaceholder({"file", tr("Reading the file…")});
}

// The editors use the members, and Qt would delete them only after those.
InspectorPane::~InspectorPane()
{
    m_form->disconnect(this);
    delete m_form;
}

void InspectorPane::addCommands()
{
    m_rename = m_studio.commands.add({"rename",
                                      tr("&Rename"),
                                      {},
                                      {Qt::Key_F2},
                                      tr("Rename, with every reference following"),
                                      Menu::Edit});
    connect(m_rename, &QAction::triggered, this, [this] {
        m_updates.flush();
        emit wanted();
        m_header->editKey();
    });
    const auto add = [this](const char *name, const QString &text, QKeyCombination keys,
                            bool (FieldRow::*act)()) {
        QAction *action =
            m_studio.commands.add({.name = name, .text = text, .keys = {keys}, .scope = m_form});
        connect(action, &QAction::triggered, this, [this, act] {
            // What a list's last line cannot do is meant for the list.
            for (QWidget *widget = m_form->currentRow(); widget; widget = widget->parentWidget()) {
                auto *row = qobject_cast<FieldRow *>(widget);
                if (row && ((row->*act)() || !m_model->item(row->index()).isAdder()))
                    return;
            }
        });
    };
    add("fieldExpression", tr("Use an expression in this field"), Qt::ALT | Qt::Key_Equal,
        &FieldRow::toggleExpression);
    add("resetField", tr("Reset or remove this field"), Qt::ALT | Qt::Key_Delete, &FieldRow::remove);
    add("expandField", tr("Show this item's other fields"), Qt::ALT | Qt::Key_Return, &FieldRow::expand);
}

void InspectorPane::followSelection()
{
    m_rename->setEnabled(m_studio.selection->entry().size() == 2 && m_studio.selection->keys().size() < 2);
    m_updates.request();
}

void InspectorPane::refresh()
{
    const Document &document = *m_studio.document();
    const auto sketch = document.sketch();
    const bool several = m_studio.selection->keys().size() > 1;
    YamlPath entry = m_studio.selection->entry();
    if (several || !nodeAt(sketch->root, entry) || entry.size() != 2)
        entry.clear();
    const bool renamed = !entry.isEmpty() && std::exchange(m_renamedTo, {}) == entry;
    if (entry != m_model->entry() && !renamed) {
        m_header->finishTyping();
        m_form->finishTyping();
    }
    if (!sketch->root) {
        m_model->setEntry({});
        if (document.isBroken())
            return showPlaceholder(
                {"failed", m_broken->text(), m_studio.commands[Command::ShowYaml], Tone::Warning});
        return showPlaceholder({"file", tr("Reading the file…")});
    }
    showContent();
    m_broken->setVisible(document.isBroken());
    m_summary->setVisible(several);
    m_form->setHidden(several);
    m_footer->setHidden(several);
    content()->parentWidget()->setFocusProxy(several ? static_cast<QWidget *>(m_summary) : m_form);
    if (several) {
        const int count = int(m_studio.selection->keys().size());
        return m_header->showTitle("resource", tr("%n resources", nullptr, count), m_summary->refresh());
    }
    m_model->setEntry(entry, renamed);
    m_header->showEntry(entry, m_model->entryProblems());
}

void InspectorPane::showHelp()
{
    const auto sketch = m_model->sketch();
    const YamlPath &entry = m_model->entry();
    const SketchResource *resource = entry.value(0) == u"resources" ? sketch->find(entry[1]) : nullptr;
    QString help;
    if (const FieldRow *row = m_form->currentRow()) {
        const Property &property = m_model->item(row->index());
        help = (property.help + ' ' + property.effect).trimmed();
    }
    if (help.isEmpty() && resource && resource->kind)
        help = helpText(resource->kind->help);
    if (help.isEmpty() && entry.isEmpty())
        help = tr("Select something on the canvas or in the outline to edit it here.");
    m_help->setText(help.isEmpty() ? tr("Enter or Tab takes a change, and Escape drops it.") : help);
    // It grows for a long help, and stays so.
    if (m_form->currentRow() && m_help->isVisible())
        m_help->setFixedHeight(qMin(qMax(m_help->height(), m_help->heightForWidth(m_help->width())),
                                    7 * m_help->fontMetrics().lineSpacing() + 12));
}

} // namespace sw
