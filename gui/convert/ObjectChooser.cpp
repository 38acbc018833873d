#include "gui/convert/ObjectChooser.h"

#include "gui/clouds/Fields.h"
#include "gui/convert/FormRows.h"
#include "gui/inspector/properties/FieldLabels.h"
#include "gui/theme/Icons.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace sw {
namespace {

enum ObjectRole { ObjectIdRole = Qt::UserRole, SuggestedRole };

QTreeWidgetItem *objectItem(const convert::Importable &object)
{
    auto *item =
        new QTreeWidgetItem({object.name.isEmpty() ? object.id : object.name, object.summary, object.note});
    item->setData(0, ObjectIdRole, object.id);
    item->setData(0, SuggestedRole, object.suggested);
    item->setCheckState(0, object.suggested ? Qt::Checked : Qt::Unchecked);
    item->setForeground(1, colors().muted);
    item->setForeground(2, colors().of(Tone::Warning));
    item->setToolTip(0, plainToolTip(dotted({object.name, object.id})));
    item->setToolTip(1, plainToolTip(object.summary));
    item->setToolTip(2, plainToolTip(object.note));
    return item;
}

} // namespace

ObjectChooser::ObjectChooser()
    : m_filter(textField("objectFilter", tr("Filter by name, kind or ID"))), m_list(new QTreeWidget),
      m_note(Label::wrapped({}, Tone::Warning, TextStyle::Small)),
      m_count(new Label({}, Tone::Plain, TextStyle::Small))
{
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_count->setObjectName("objectCount");
    m_list->setObjectName("objects");
    m_list->setAccessibleName(tr("Objects in the project"));
    m_list->setHeaderLabels({tr("Object"), tr("Details"), tr("Note")});
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setUniformRowHeights(true);
    m_list->setIconSize({16, 16});
    m_list->setAllColumnsShowFocus(true);
    m_list->header()->setMinimumHeight(fontMetrics().height() + 12);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    auto *bar = new QHBoxLayout;
    bar->setSpacing(8);
    bar->addWidget(m_filter, 1);
    const auto addButton = [&](const QString &name, const QString &text, bool (*wanted)(bool)) {
        QPushButton *button = dialogButton(name, text);
        bar->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, wanted] { tick(wanted); });
    };
    addButton("tickSuggested", tr("&Suggested"), [](bool suggested) { return suggested; });
    addButton("tickAll", tr("&All"), [](bool) { return true; });
    addButton("tickNone", tr("&None"), [](bool) { return false; });
    auto *foot = new QHBoxLayout;
    foot->setSpacing(16);
    foot->addWidget(
        fieldHelp(tr("An unticked object that others need is only referred to, and never changed.")), 1);
    foot->addWidget(m_count);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addLayout(bar);
    column->addWidget(m_list, 1);
    column->addWidget(m_note);
    column->addLayout(foot);
    setFocusProxy(m_list);

    // Ticking a kind changes each of its objects.
    m_recount.setSingleShot(true);
    connect(m_list, &QTreeWidget::itemChanged, &m_recount, qOverload<>(&QTimer::start));
    connect(&m_recount, &QTimer::timeout, this, &ObjectChooser::recount);
    connect(m_list, &QTreeWidget::currentItemChanged, this,
            [this](const QTreeWidgetItem *item) { m_note->setText(item ? item->text(2) : QString()); });
    connect(m_filter, &QLineEdit::textChanged, this, &ObjectChooser::applyFilter);
}

void ObjectChooser::setObjects(const QList<convert::Importable> &objects)
{
    m_list->clear();
    QList<QTreeWidgetItem *> kinds;
    QString kind;
    for (const convert::Importable &object : objects) {
        if (std::exchange(kind, object.kind) != object.kind) {
            QTreeWidgetItem *heading = kinds.emplaceBack(new QTreeWidgetItem({fieldLabel(kind)}));
            heading->setIcon(0, themedIcon(kindGlyph(kind), Tone::Accent));
            heading->setFont(0, fontFor(TextStyle::Strong));
            heading->setSizeHint(0, {0, fontMetrics().height() + 10});
            heading->setFlags(heading->flags() | Qt::ItemIsAutoTristate);
        }
        kinds.last()->addChild(objectItem(object));
    }
    m_list->addTopLevelItems(kinds);
    m_list->expandAll();
    const bool noNotes = std::ranges::all_of(objects, &QString::isEmpty, &convert::Importable::note);
    m_list->setColumnHidden(2, noNotes);
    m_note->setHidden(noNotes);
    m_list->setCurrentItem(kinds.value(0));
    m_filter->clear();
    recount();
}

QList<QTreeWidgetItem *> ObjectChooser::objectItems() const
{
    QList<QTreeWidgetItem *> items;
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        const QTreeWidgetItem *kind = m_list->topLevelItem(row);
        for (int child = 0; child < kind->childCount(); ++child)
            items += kind->child(child);
    }
    return items;
}

QStringList ObjectChooser::chosenIds() const
{
    QStringList ids;
    for (const QTreeWidgetItem *item : objectItems()) {
        if (item->checkState(0) == Qt::Checked)
            ids += item->data(0, ObjectIdRole).toString();
    }
    return ids;
}

void ObjectChooser::applyFilter()
{
    const QString wanted = m_filter->text().trimmed();
    QHash<const QTreeWidgetItem *, int> shown;
    for (QTreeWidgetItem *item : objectItems()) {
        const QString words = dotted({item->parent()->text(0), item->text(0), item->text(1), item->text(2),
                                      item->data(0, ObjectIdRole).toString()});
        const bool matches = words.contains(wanted, Qt::CaseInsensitive);
        item->setHidden(!matches);
        shown[item->parent()] += int(matches);
    }
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        QTreeWidgetItem *kind = m_list->topLevelItem(row);
        kind->setHidden(shown[kind] == 0);
        // Its box must not tick what is out of sight.
        kind->setFlags(kind->flags().setFlag(Qt::ItemIsUserCheckable, shown[kind] == kind->childCount()));
    }
}

void ObjectChooser::tick(const std::function<bool(bool)> &wanted)
{
    for (QTreeWidgetItem *item : objectItems()) {
        if (!item->isHidden())
            item->setCheckState(0,
                                wanted(item->data(0, SuggestedRole).toBool()) ? Qt::Checked : Qt::Unchecked);
    }
    recount();
}

void ObjectChooser::recount()
{
    m_count->setText(tr("%1 of %2 ticked").arg(chosenIds().size()).arg(objectItems().size()));
    emit changed();
}

} // namespace sw
