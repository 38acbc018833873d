#include "gui/canvas/PalettePane.h"

#include "gui/canvas/NewItems.h"
#include "gui/theme/Icons.h"
#include "gui/widgets/Label.h"
#include "gui/widgets/RowView.h"

#include <QAction>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QDrag>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QPainter>

namespace sw {

namespace {

/// Drags a glyph above the pointer, which leaves room for what the canvas says below it.
class PaletteView final : public RowView {
public:
    using RowView::RowView;

protected:
    void startDrag(Qt::DropActions actions) override
    {
        constexpr int side = 32;
        QPixmap picture(QSize(side, side) * devicePixelRatioF());
        picture.setDevicePixelRatio(devicePixelRatioF());
        picture.fill(colors().accent);
        QPainter painter(&picture);
        paintGlyph(&painter, {6, 6, side - 12, side - 12}, currentIndex().data(RowRole).value<Row>().glyph,
                   colors().onAccent);
        painter.end();
        auto *drag = new QDrag(this);
        drag->setMimeData(model()->mimeData({currentIndex()}));
        drag->setPixmap(picture);
        drag->setHotSpot({side, side});
        drag->exec(actions);
    }
};

} // namespace

class PalettePane::Items final : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void filter(const QString &text)
    {
        beginResetModel();
        m_shown = newItems();
        m_shown.removeIf([&](const NewItem &item) {
            return !QStringList{item.title, item.id, item.help, item.synonyms}.join(' ').contains(
                text.trimmed(), Qt::CaseInsensitive);
        });
        std::ranges::stable_partition(m_shown, [&](const NewItem &item) {
            return item.title.startsWith(text.trimmed(), Qt::CaseInsensitive);
        });
        endResetModel();
    }

    QString idAt(const QModelIndex &index) const { return m_shown.value(index.row()).id; }
    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(m_shown.size());
    }
    QStringList mimeTypes() const override { return {newItemMimeType}; }
    Qt::DropActions supportedDragActions() const override { return Qt::CopyAction; }

    Qt::ItemFlags flags(const QModelIndex &index) const override
    {
        return QAbstractListModel::flags(index) | (index.isValid() ? Qt::ItemIsDragEnabled : Qt::NoItemFlags);
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (!index.isValid())
            return {};
        const NewItem &item = m_shown[index.row()];
        return Row{.glyph = item.id.startsWith("existing") ? "existing" : kindGlyph(item.kind),
                   .glyphTone = Tone::Accent,
                   .title = item.title,
                   .lines = {{item.help}}}
            .data(role);
    }

    QMimeData *mimeData(const QModelIndexList &indexes) const override
    {
        auto *data = new QMimeData;
        data->setData(newItemMimeType, idAt(indexes.value(0)).toUtf8());
        return data;
    }

private:
    QList<NewItem> m_shown = newItems();
};

PalettePane::PalettePane()
    : Pane(tr("Palette")), m_items(new Items(this)), m_search(new QLineEdit),
      m_view(new PaletteView(m_items)), m_hint(Label::wrapped({}, Tone::Muted, TextStyle::Small))
{
    m_search->setObjectName("paletteSearch");
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search the palette"));
    m_search->installEventFilter(this);
    m_view->setObjectName("palette");
    m_view->setDragDropMode(QAbstractItemView::DragOnly);
    m_view->viewport()->setCursor(Qt::OpenHandCursor);
    m_view->installEventFilter(this);
    m_hint->setContentsMargins(12, 8, 12, 8);
    auto *top = new QHBoxLayout;
    top->setContentsMargins(8, 8, 8, 4);
    top->addWidget(m_search);
    content()->addLayout(top);
    addView(m_view);
    content()->addWidget(m_hint);
    content()->parentWidget()->setFocusProxy(m_search);

    const auto refresh = [this] {
        m_items->filter(m_search->text());
        if (!m_search->text().isEmpty())
            m_view->setCurrentIndex(m_items->index(0));
        m_hint->setText(m_items->rowCount({}) == 0 ? tr("Nothing matches.")
                                                   : tr("Drag one, or press Enter."));
    };
    connect(m_search, &QLineEdit::textChanged, this, refresh);
    connect(m_view, &RowView::doubleClicked, this, &PalettePane::add);
    refresh();
}

void PalettePane::add(const QModelIndex &index)
{
    if (auto *action = window()->findChild<QAction *>("add:" + m_items->idAt(index)))
        action->trigger();
    m_search->selectAll();
}

bool PalettePane::eventFilter(QObject *watched, QEvent *event)
{
    // Undo is meant for the item that was just added, not for the words that found it.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto *keys = static_cast<QKeyEvent *>(event);
        return keys->matches(QKeySequence::Undo) || keys->matches(QKeySequence::Redo);
    }
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        add(m_view->currentIndex());
    else if (watched == m_search && (key == Qt::Key_Down || key == Qt::Key_Up))
        QCoreApplication::sendEvent(m_view, event);
    else
        return false;
    return true;
}

} // namespace sw
