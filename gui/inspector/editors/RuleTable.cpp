#include "gui/inspector/editors/RuleTable.h"

#include "gui/inspector/editors/ValueEdit.h"
#include "gui/theme/Icons.h"
#include "gui/widgets/Label.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QToolButton>

namespace sw {
namespace {

class RuleHeader final : public QHeaderView {
public:
    RuleHeader() : QHeaderView(Qt::Horizontal) { setFont(fontFor(TextStyle::Small)); }

protected:
    void paintSection(QPainter *painter, const QRect &rect, int section) const override
    {
        painter->fillRect(rect, colors().window);
        painter->setPen(colors().muted);
        const QString title = model()->headerData(section, Qt::Horizontal).toString();
        painter->drawText(rect.adjusted(4, 0, 0, 0), Qt::AlignVCenter,
                          fontMetrics().elidedText(title, Qt::ElideRight, rect.width() - 4));
    }
};

class RuleCellDelegate final : public QStyledItemDelegate {
public:
    RuleCellDelegate(RuleModel *rules, FieldModel *fields, const Choices *choices)
        : QStyledItemDelegate(rules), m_rules(rules), m_fields(fields), m_choices(choices)
    {
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        painter->fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1,
                          colors().hairline());
    }

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &,
                          const QModelIndex &index) const override
    {
        auto *edit = new ValueEdit(parent);
        edit->setObjectName("ruleCell");
        edit->setAccessibleName(
            m_rules->headerData(index.column(), Qt::Horizontal, Qt::DisplayRole).toString());
        edit->setChoices(m_choices, m_rules->input(index), m_fields->entry());
        auto *self = const_cast<RuleCellDelegate *>(this);
        connect(edit, &ValueEdit::committed, m_rules,
                [rules = m_rules, cell = QPersistentModelIndex(index)](const QString &text) {
                    rules->setData(cell, text);
                });
        connect(edit, &ValueEdit::confirmed, self, [self, edit] { emit self->closeEditor(edit); });
        return edit;
    }

    void setEditorData(QWidget *editor, const QModelIndex &index) const override
    {
        static_cast<ValueEdit *>(editor)->showValue(index.data(Qt::EditRole).toString());
    }

    void setModelData(QWidget *editor, QAbstractItemModel *, const QModelIndex &) const override
    {
        static_cast<ValueEdit *>(editor)->commit();
    }

    /// The columns are too narrow to type in.
    void updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                              const QModelIndex &) const override
    {
        QRect area = option.rect;
        area.setWidth(qMax(area.width(), 8 * option.fontMetrics.height()));
        area.moveRight(qMin(area.right(), editor->parentWidget()->width() - 1));
        editor->setGeometry(area);
    }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        auto *edit = static_cast<ValueEdit *>(watched);
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
        if (key == Qt::Key_Return || key == Qt::Key_Enter || (key == Qt::Key_Escape && edit->isChoosing()))
            return false;
        if (key == Qt::Key_Escape)
            edit->revert();
        return QStyledItemDelegate::eventFilter(watched, event);
    }

private:
    RuleModel *m_rules;
    FieldModel *m_fields;
    const Choices *m_choices;
};

QToolButton *ruleButton(const QString &name, const QString &glyph, const QString &help)
{
    auto *button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(themedIcon(glyph, Tone::Muted));
    button->setAutoRaise(true);
    button->setToolTip(help);
    button->setAccessibleName(help);
    return button;
}

} // namespace

RuleTable::RuleTable(FieldModel *fields, const QModelIndex &rules, const Choices *choices)
    : m_fields(fields), m_rules(new RuleModel(fields, rules, this)), m_view(new QTableView),
      m_none(Label::wrapped(tr("No rules yet, so nothing may come in."), Tone::Muted)),
      m_add(new QPushButton(themedIcon("create"), tr("Add rule"))),
      m_details(ruleButton("ruleDetails", "field-details", tr("Show the rule's other fields"))),
      m_remove(ruleButton("removeRule", "delete", tr("Remove the rule (Delete)")))
{
    setUpView(choices);
    m_add->setObjectName("addRule");
    m_details->setCheckable(true);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_add);
    buttons->addStretch();
    buttons->addWidget(m_details);
    buttons->addWidget(m_remove);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(m_view);
    layout->addWidget(m_none);
    layout->addLayout(buttons);

    auto *presets = new QMenu(this);
    presets->setObjectName("rulePresets");
    connect(m_add, &QPushButton::clicked, this, [this, presets] {
        presets->clear();
        const auto sketch = m_fields->sketch();
        const SketchResource *group = sketch->find(m_fields->entry().value(1));
        for (const RulePreset &preset : group ? rulePresets(*group) : QList<RulePreset>()) {
            presets
                ->addAction(dotted({preset.label, preset.detail}), this,
                            [this, preset] {
                                m_adding = true;
                                m_rules->add(preset);
                            })
                ->setObjectName("preset:" + preset.name);
        }
        presets->popup(m_add->mapToGlobal(m_add->rect().bottomLeft()));
    });
    connect(m_remove, &QToolButton::clicked, this, &RuleTable::removeCurrent);
    connect(m_details, &QToolButton::toggled, this, &RuleTable::followCurrent);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &RuleTable::followCurrent);
}

void RuleTable::setUpView(const Choices *choices)
{
    m_view->setObjectName("rules");
    m_view->setAccessibleName(tr("Rules"));
    m_view->setHorizontalHeader(new RuleHeader);
    m_view->setModel(m_rules);
    m_view->setItemDelegate(new RuleCellDelegate(m_rules, m_fields, choices));
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setShowGrid(false);
    m_view->setWordWrap(false);
    m_view->setIconSize({14, 14});
    m_view->setTabKeyNavigation(false);
    m_view->setSelectionBehavior(QTableView::SelectRows);
    m_view->setSelectionMode(QTableView::SingleSelection);
    m_view->setEditTriggers(QTableView::DoubleClicked | QTableView::SelectedClicked
                            | QTableView::EditKeyPressed | QTableView::AnyKeyPressed);
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 12);
    m_view->installEventFilter(this);
    QHeaderView *header = m_view->horizontalHeader();
    header->setMinimumSectionSize(0);
    header->setFixedHeight(fontMetrics().height() + 8);
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setStretchLastSection(true);
    const QStringList widest{tr("Out"), "ICMP", "8000-8100"};
    for (int column = 0; column < widest.size(); ++column) {
        const QString title = m_rules->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        header->resizeSection(column, 10
                                          + qMax(fontMetrics().horizontalAdvance(widest[column]),
                                                 header->fontMetrics().horizontalAdvance(title)));
    }
}

void RuleTable::refresh()
{
    constexpr int mostRows = 14;
    const int before = m_rules->rowCount();
    m_rules->refresh();
    const int rows = m_rules->rowCount();
    if (rows == 0 && m_view->hasFocus())
        m_add->setFocus();
    m_view->setHidden(rows == 0);
    m_none->setHidden(rows > 0);
    m_view->setFixedHeight(m_view->horizontalHeader()->height()
                           + qMin(rows, mostRows) * m_view->verticalHeader()->defaultSectionSize());
    m_add->setEnabled(!m_fields->isReadOnly());
    setFocusProxy(rows > 0 ? static_cast<QWidget *>(m_view) : m_add);
    if (rows > before && std::exchange(m_adding, false)) {
        m_view->setCurrentIndex(m_rules->index(rows - 1, RuleModel::Peer));
        m_view->setFocus();
    }
    followCurrent();
}

QWidgetList RuleTable::tabStops() const
{
    return {m_view, m_add, m_details, m_remove};
}

void RuleTable::followCurrent()
{
    const int row = m_view->currentIndex().row();
    m_details->setEnabled(row >= 0);
    m_remove->setEnabled(row >= 0 && !m_fields->isReadOnly());
    // Later, since the current row also moves while the models are changing.
    QMetaObject::invokeMethod(
        this, [this] { m_fields->openRule(m_details->isChecked() ? m_view->currentIndex().row() : -1); },
        Qt::QueuedConnection);
}

void RuleTable::removeCurrent()
{
    if (m_remove->isEnabled())
        m_rules->remove(m_view->currentIndex().row());
}

bool RuleTable::eventFilter(QObject *, QEvent *event)
{
    const bool offered = event->type() == QEvent::ShortcutOverride;
    if ((!offered && event->type() != QEvent::KeyPress) || !m_view->hasFocus())
        return false;
    const int key = static_cast<QKeyEvent *>(event)->key();
    const bool removes = key == Qt::Key_Delete || key == Qt::Key_Backspace;
    if (static_cast<QKeyEvent *>(event)->modifiers() & ~Qt::KeypadModifier
        || (!removes && key != Qt::Key_F2 && key != Qt::Key_Return && key != Qt::Key_Enter))
        return false;
    if (!offered && removes)
        removeCurrent();
    else if (!offered && m_view->currentIndex().flags() & Qt::ItemIsEditable)
        m_view->edit(m_view->currentIndex());
    event->accept();
    return true;
}

} // namespace sw
