#include "gui/inspector/SelectionSummary.h"

#include "gui/inspector/properties/FieldLabels.h"
#include "gui/theme/Icons.h"
#include "gui/widgets/Buttons.h"
#include "gui/widgets/RowView.h"

#include <QBoxLayout>

namespace sw {

SelectionSummary::SelectionSummary(const Studio &studio)
    : m_studio(studio), m_rows(new RowModel(this)), m_buttons(new QHBoxLayout)
{
    auto *list = new RowView(m_rows);
    list->setObjectName("selectedResources");
    list->setAccessibleName(tr("Selected resources"));
    list->setUniformRowHeights(true);
    connect(list, &RowView::activated, this, [this](const QModelIndex &index) {
        m_studio.selection->select(index.data(AddressRole).toString());
    });
    setFocusProxy(list);
    m_buttons->setContentsMargins(12, 8, 12, 12);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addWidget(list, 1);
    layout->addLayout(m_buttons);
}

QString SelectionSummary::refresh()
{
    // These commands are registered after this pane has been made.
    if (m_buttons->isEmpty()) {
        for (const char *name : {"duplicate", "deleteSelection"}) {
            if (auto *action = window()->findChild<QAction *>(name))
                m_buttons->addWidget(actionButton(action));
        }
    }
    const auto sketch = m_studio.document()->sketch();
    QList<RowBranch> rows;
    QMap<QString, int> counts;
    QHash<QString, QString> glyphs;
    for (const QString &key : m_studio.selection->keys()) {
        const SketchResource *resource = sketch->find(key);
        if (!resource)
            continue;
        const QString &kind = resource->kindName;
        if (++counts[kind] == 1)
            glyphs[kind] = kindGlyph(kind);
        rows += {{.glyph = glyphs[kind], .title = key, .aside = fieldLabel(kind), .address = key}};
    }
    m_rows->setRows(rows);
    QStringList words;
    for (auto count = counts.cbegin(); count != counts.cend(); ++count)
        words += tr("%1 ×%2").arg(fieldLabel(count.key())).arg(*count);
    return dotted(words);
}

} // namespace sw
