#include "gui/window/Locator.h"

#include "gui/theme/Icons.h"
#include "gui/theme/StudioStyle.h"
#include "gui/widgets/Label.h"
#include "gui/widgets/RowView.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

namespace sw {
namespace {

/// Lower is better.
std::optional<int> rankOf(const QString &wanted, const QString &name, const QString &words)
{
    if (const qsizetype at = name.indexOf(wanted, 0, Qt::CaseInsensitive); at >= 0)
        return name.size() == wanted.size() ? 0 : at == 0 ? 1 : name[at - 1].isLetter() ? 3 : 2;
    const QString all = name + ' ' + words;
    if (std::ranges::all_of(wanted.split(' '),
                            [&](const QString &word) { return all.contains(word, Qt::CaseInsensitive); }))
        return 4;
    qsizetype next = 0;
    for (const QChar letter : wanted) {
        next = name.indexOf(letter, next, Qt::CaseInsensitive) + 1;
        if (next == 0)
            return std::nullopt;
    }
    return 5;
}

} // namespace

Locator::Locator(const Studio &studio, QWidget *window)
    : QWidget(window, Qt::Popup), m_studio(studio), m_field(new QLineEdit), m_view(new RowView(&m_model)),
      m_nothing(new Label(tr("Nothing matches."), Tone::Muted))
{
    setObjectName("locator");
    m_field->setPlaceholderText(tr("A command, a resource or a variable"));
    m_field->setAccessibleName(tr("Search commands and resources"));
    m_field->installEventFilter(this);
    m_view->setUniformRowHeights(true);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_nothing->setAlignment(Qt::AlignCenter);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 8);
    column->addWidget(m_field);
    column->addWidget(m_view, 1);
    column->addWidget(m_nothing, 1);
    connect(m_field, &QLineEdit::textChanged, this, &Locator::search);
    connect(m_view, &RowView::clicked, this, [this](const QModelIndex &index) { choose(index.row()); });
}

void Locator::open()
{
    collect();
    m_field->clear();
    search();
    const int line = fontMetrics().height();
    resize(38 * line, 24 * line);
    move(parentWidget()->mapToGlobal(QPoint((parentWidget()->width() - width()) / 2, 5 * line)));
    show();
    m_field->setFocus();
}

void Locator::collect()
{
    m_entries.clear();
    for (QAction *action : m_studio.commands.all()) {
        if (!action->isEnabled() || action == m_studio.commands[Command::Search])
            continue;
        const QString glyph = action->data().toString();
        m_entries +=
            {{.glyph = glyph.isEmpty() ? "chevron-right" : glyph,
              .title = action->objectName().startsWith("show:") ? tr("Show: %1").arg(action->iconText())
                                                                : action->iconText(),
              .badge = {.word = action->shortcut().toString(QKeySequence::NativeText)}},
             action->toolTip(),
             [action] { action->trigger(); }};
    }
    for (QAction *theme : parentWidget()->findChild<QActionGroup *>("themes")->actions())
        m_entries += {{.glyph = "chevron-right", .title = tr("Theme: %1").arg(theme->iconText())},
                      {},
                      [theme] { theme->trigger(); }};
    const std::shared_ptr<const Sketch> sketch = m_studio.document()->sketch();
    Selection *selection = m_studio.selection;
    QHash<QString, QString> glyphs;
    for (const SketchResource &resource : sketch->resources) {
        if (!glyphs.contains(resource.kindName))
            glyphs[resource.kindName] = kindGlyph(resource.kindName);
        m_entries += {{.glyph = glyphs[resource.kindName],
                       .glyphTone = Tone::Accent,
                       .title = resource.key,
                       .aside = resource.kindName},
                      resource.kindName,
                      [selection, key = resource.key] { selection->select(key); }};
    }
    for (const QString section : {"variables", "locals", "environments", "outputs"}) {
        const YamlPtr entries = nodeAt(sketch->root, {section});
        for (const YamlEntry &entry : entries ? entries->entries : QList<YamlEntry>())
            m_entries += {{.glyph = section == u"outputs" ? "output" : "variable",
                           .glyphTone = Tone::Accent,
                           .title = entry.key,
                           .aside = section},
                          section,
                          [selection, section, key = entry.key] { selection->selectEntry(section, key); }};
    }
}

void Locator::search()
{
    constexpr qsizetype mostShown = 100;
    const QString wanted = m_field->text().simplified();
    QList<std::pair<int, int>> ranked;
    for (int index = 0; index < m_entries.size(); ++index) {
        if (const auto rank = rankOf(wanted, m_entries[index].row.title, m_entries[index].words))
            ranked.append({*rank, index});
    }
    std::ranges::sort(ranked);
    m_shown.clear();
    QList<RowBranch> rows;
    for (const auto &[rank, index] : ranked.mid(0, mostShown)) {
        m_shown += index;
        rows += {m_entries[index].row};
    }
    m_model.setRows(rows);
    m_view->setCurrentIndex(m_model.index(0, 0));
    m_view->setVisible(!rows.isEmpty());
    m_nothing->setVisible(rows.isEmpty());
}

void Locator::choose(int row)
{
    if (row < 0)
        return;
    hide();
    m_entries[m_shown[row]].act();
}

bool Locator::eventFilter(QObject *, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        choose(m_view->currentIndex().row());
    else if (key == Qt::Key_Down || key == Qt::Key_Up || key == Qt::Key_PageDown || key == Qt::Key_PageUp)
        QCoreApplication::sendEvent(m_view, event);
    else
        return false;
    return true;
}

void Locator::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBox(&painter, rect(), colors().surface, colors().disabled(), 0);
}

} // namespace sw
