#include "gui/editor/FindBar.h"

#include "gui/document/Document.h"
#include "gui/editor/CodeView.h"
#include "gui/panes/Commands.h"
#include "gui/theme/Icons.h"
#include "gui/widgets/Buttons.h"
#include "gui/widgets/Label.h"

#include <QGridLayout>
#include <QLineEdit>

namespace sw {

FindBar::FindBar(Document *document, CodeView *view, Commands &commands, QWidget *scope)
    : m_document(document), m_view(view), m_find(new QLineEdit), m_replacement(new QLineEdit),
      m_count(new Label({}, Tone::Muted, TextStyle::Small)),
      m_matchCase(new QAction(themedIcon("match-case"), tr("Match case"), this))
{
    const auto add = [&](const char *name, const QString &text, const QString &glyph,
                         const QList<QKeySequence> &keys, const auto &run) {
        m_commands +=
            commands.add({name, text, glyph, keys, {}, glyph.isEmpty() ? Menu::Edit : Menu::None, scope});
        connect(m_commands.last(), &QAction::triggered, this, run);
        return m_commands.last();
    };
    const auto stepping = [this](Direction direction) {
        return [this, direction] { isVisible() && !m_find->text().isEmpty() ? go(direction) : open(false); };
    };
    view->addAction(
        add("findText", tr("&Find in the text…"), {}, {Qt::CTRL | Qt::Key_F}, [this] { open(false); }));
    view->addAction(add("replaceText", tr("Re&place in the text…"), {},
                        {Qt::CTRL | Qt::Key_H, Qt::CTRL | Qt::ALT | Qt::Key_F}, [this] { open(true); }));
    QAction *previous = add("findPrevious", tr("Find previous"), "chevron-up", {Qt::SHIFT | Qt::Key_F3},
                            stepping(Direction::Previous));
    build(previous,
          add("findNext", tr("Find next"), "chevron-down", {Qt::Key_F3}, stepping(Direction::Next)));
    hide();

    view->installEventFilter(this);
    connect(m_find, &QLineEdit::textEdited, this, [this] { go(Direction::Here); });
    connect(m_matchCase, &QAction::toggled, this, [this] { go(Direction::Here); });
    connect(document, &Document::sketched, this, &FindBar::showCount);
    connect(view, &CodeView::selectionChanged, this, &FindBar::showCount);
}

void FindBar::build(QAction *previous, QAction *next)
{
    const auto prepare = [this](QLineEdit *field, const char *name, const QString &label) {
        field->setObjectName(name);
        field->setPlaceholderText(label);
        field->setAccessibleName(label);
        field->installEventFilter(this);
    };
    prepare(m_find, "findField", tr("Find"));
    prepare(m_replacement, "replaceField", tr("Replace with"));
    m_count->setObjectName("matchCount");
    m_count->setAlignment(Qt::AlignCenter);
    m_count->setMinimumWidth(m_count->fontMetrics().horizontalAdvance(tr("No matches")) + 8);
    m_matchCase->setObjectName("matchCase");
    m_matchCase->setCheckable(true);
    auto *close = new QAction(themedIcon("close"), tr("Close"), this);
    connect(close, &QAction::triggered, this, &FindBar::dismiss);
    auto *one = new QPushButton(tr("Replace"));
    auto *all = new QPushButton(tr("Replace all"));
    one->setObjectName("replaceOne");
    all->setObjectName("replaceAll");
    connect(one, &QPushButton::clicked, this, &FindBar::replaceOne);
    connect(all, &QPushButton::clicked, this, &FindBar::replaceAll);
    m_replaceRow = {m_replacement, one, all};

    auto *finding = new QHBoxLayout;
    finding->setSpacing(0);
    finding->addWidget(m_count, 1);
    for (QAction *action : {m_matchCase, previous, next, close})
        finding->addWidget(glyphButton(action));
    auto *replacing = new QHBoxLayout;
    replacing->addWidget(one);
    replacing->addWidget(all);
    auto *grid = new QGridLayout;
    grid->setContentsMargins(8, 4, 8, 4);
    grid->setSpacing(4);
    grid->setColumnStretch(0, 1);
    grid->addWidget(m_find, 0, 0);
    grid->addLayout(finding, 0, 1);
    grid->addWidget(m_replacement, 1, 0);
    grid->addLayout(replacing, 1, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(grid);
    layout->addWidget(new Hairline);
    setTabOrder(m_find, m_replacement);
    setBackgroundRole(QPalette::Window);
    setAutoFillBackground(true);
}

void FindBar::open(bool replacing)
{
    emit wanted();
    if (const QString selected = exactText(m_view->textCursor());
        !selected.isEmpty() && !selected.contains('\n'))
        m_find->setText(selected);
    for (QWidget *widget : std::as_const(m_replaceRow))
        widget->setVisible(replacing);
    show();
    m_find->setFocus(Qt::ShortcutFocusReason);
    m_find->selectAll();
    showCount();
}

void FindBar::dismiss()
{
    m_view->setFocus(Qt::ShortcutFocusReason);
    m_view->setSearch({}, sensitivity());
    hide();
}

Qt::CaseSensitivity FindBar::sensitivity() const
{
    return m_matchCase->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive;
}

QList<qsizetype> FindBar::matches() const
{
    const QString wanted = m_find->text();
    const QStringMatcher matcher(wanted, sensitivity());
    QList<qsizetype> found;
    for (qsizetype at = 0; !wanted.isEmpty() && (at = matcher.indexIn(m_document->text(), at)) >= 0;
         at += wanted.size())
        found += at;
    return found;
}

qsizetype FindBar::selectedAmong(const QList<qsizetype> &found) const
{
    const QTextCursor cursor = m_view->textCursor();
    const bool fits = cursor.selectionEnd() - cursor.selectionStart() == m_find->text().size();
    return fits ? found.indexOf(cursor.selectionStart()) : -1;
}

void FindBar::go(Direction direction)
{
    const QList<qsizetype> found = matches();
    const QTextCursor cursor = m_view->textCursor();
    const int from = direction == Direction::Next ? cursor.selectionEnd() : cursor.selectionStart();
    if (!found.isEmpty()) {
        const qsizetype index = std::ranges::lower_bound(found, from) - found.begin()
                                - (direction == Direction::Previous ? 1 : 0);
        const qsizetype at = found[(index + found.size()) % found.size()];
        m_view->selectRange(at, at + m_find->text().size());
    } else {
        m_view->selectRange(from, from);
    }
    showCount();
}

void FindBar::showCount()
{
    if (!isVisible())
        return;
    m_view->setSearch(m_find->text(), sensitivity());
    const QList<qsizetype> found = matches();
    const qsizetype current = selectedAmong(found);
    m_count->setTone(found.isEmpty() ? Tone::Danger : Tone::Muted);
    if (found.isEmpty())
        m_count->setText(m_find->text().isEmpty() ? QString() : tr("No matches"));
    else if (current < 0)
        m_count->setText(tr("%n found", nullptr, int(found.size())));
    else
        m_count->setText(tr("%1 of %2").arg(current + 1).arg(found.size()));
}

void FindBar::replaceOne()
{
    if (selectedAmong(matches()) >= 0)
        m_view->insertPlainText(m_replacement->text());
    go(Direction::Next);
}

void FindBar::replaceAll()
{
    if (m_find->text().isEmpty())
        return;
    QString text = m_document->text();
    m_document->replace(tr("Replace all"), text.replace(m_find->text(), m_replacement->text(), sensitivity()),
                        m_document->positions());
    showCount();
}

bool FindBar::eventFilter(QObject *watched, QEvent *event)
{
    const auto *key = dynamic_cast<QKeyEvent *>(event);
    if (!key || !isVisible() || key->key() != Qt::Key_Escape || event->type() == QEvent::KeyRelease)
        return QWidget::eventFilter(watched, event);
    event->accept();
    if (event->type() == QEvent::KeyPress)
        dismiss();
    return true;
}

void FindBar::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QWidget::keyPressEvent(event);
    else if (m_replacement->hasFocus())
        replaceOne();
    else
        go(event->modifiers().testFlag(Qt::ShiftModifier) ? Direction::Previous : Direction::Next);
}

} // namespace sw
