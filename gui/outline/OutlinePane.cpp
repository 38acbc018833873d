#include "gui/outline/OutlinePane.h"

#include "gui/inspector/EntryEdits.h"
#include "gui/outline/OutlineDelegate.h"
#include "gui/outline/OutlineModel.h"
#include "gui/theme/Icons.h"
#include "gui/widgets/Buttons.h"
#include "gui/widgets/Label.h"
#include "gui/widgets/RowView.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>

namespace sw {
namespace {

YamlPath outlinePath(const QModelIndex &index)
{
    return index.data(OutlineModel::PathRole).toStringList();
}

} // namespace

OutlinePane::OutlinePane(const Studio &studio)
    : Pane(tr("Outline")), m_studio(studio), m_filtered(new QSortFilterProxyModel(this)),
      m_filter(new QLineEdit),
      m_noMatch(Label::wrapped(tr("Nothing matches. Escape clears the filter."), Tone::Muted)),
      m_addMenu(new QMenu(this)), m_updates(this, [this] { refresh(); })
{
    auto *problems = new ProblemPlaces(studio.session, this);
    m_model = new OutlineModel(studio.session, problems, this);
    m_filtered->setSourceModel(m_model);
    m_filtered->setFilterRole(OutlineModel::FilterRole);
    m_filtered->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_filtered->setRecursiveFilteringEnabled(true);
    m_filter->setObjectName("outlineFilter");
    m_filter->setAccessibleName(tr("Filter the outline"));
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setTextMargins(4, 0, 0, 0);
    m_filter->installEventFilter(this);
    m_noMatch->setContentsMargins(12, 8, 12, 8);
    m_noMatch->hide();
    auto *add = new QAction(themedIcon("create"), tr("Add an entry"), this);
    add->setObjectName("addEntry");
    QToolButton *addButton = glyphButton(add);
    connect(add, &QAction::triggered, this,
            [this, addButton] { m_addMenu->popup(addButton->mapToGlobal(addButton->rect().bottomLeft())); });
    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(8, 8, 8, 4);
    bar->setSpacing(4);
    bar->addWidget(m_filter, 1);
    bar->addWidget(addButton);
    content()->addLayout(bar);
    content()->addWidget(m_noMatch);
    setUpView();
    addCommands();

    const auto request = [this] { m_updates.request(); };
    connect(studio.document(), &Document::sketched, this, request);
    connect(studio.document(), &Document::wasReset, m_filter, &QLineEdit::clear);
    connect(problems, &ProblemPlaces::changed, this, request);
    connect(studio.session->resources(), &ResourceModel::modelReset, this, request);
    connect(studio.session->resources(), &ResourceModel::resourceChanged, this, request);
    connect(studio.selection, &Selection::changed, this, [this] {
        m_selectionMoved = true;
        m_updates.request();
    });
    connect(m_filter, &QLineEdit::textChanged, this, &OutlinePane::applyFilter);
    connect(m_model, &OutlineModel::renameRequested, this,
            [this](const YamlPath &entry, const QString &name) { renameEntry(m_studio, entry, name, this); });
}

void OutlinePane::setUpView()
{
    m_view = new RowView(m_filtered);
    m_view->setObjectName("outline");
    m_view->setItemDelegate(new OutlineDelegate(m_view));
    m_view->setRootIsDecorated(true);
    m_view->setIndentation(16);
    m_view->setUniformRowHeights(true);
    m_view->setSelectionMode(RowView::ExtendedSelection);
    m_view->setEditTriggers(RowView::NoEditTriggers);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    m_view->installEventFilter(this);
    addView(m_view);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &OutlinePane::shareSelection);
    connect(m_view, &RowView::customContextMenuRequested, this, &OutlinePane::showMenu);
    connect(m_view, &RowView::activated, this, &OutlinePane::activate);
    const auto noteFolding = [this](const QModelIndex &section) {
        if (m_following || !m_filter->text().isEmpty())
            return;
        if (m_view->isExpanded(section))
            m_folded.remove(outlinePath(section).value(0));
        else
            m_folded += outlinePath(section).value(0);
    };
    connect(m_view, &RowView::expanded, this, noteFolding);
    connect(m_view, &RowView::collapsed, this, noteFolding);
}

void OutlinePane::addCommands()
{
    const QList<std::tuple<QString, QString, QString>> adders{
        {"variables", "addVariable", tr("Add a &variable")},
        {"locals", "addLocal", tr("Add a &local")},
        {"environments", "addEnvironment", tr("Add an &environment")},
        {"outputs", "addOutput", tr("Add an &output")}};
    for (const auto &[section, name, text] : adders) {
        QAction *action = m_studio.commands.add({name, text, sectionGlyph(section), {}, {}, Menu::Edit});
        action->setEnabled(false);
        m_addMenu->addAction(m_adders[section] = action);
        connect(action, &QAction::triggered, this, [this, section = section] {
            m_filter->clear();
            // The inspector then takes its name, and its fields come next.
            addEntry(m_studio, section, this, [this] { command("rename")->trigger(); });
        });
        connect(m_studio.session, &StackSession::changed, action,
                [this, action] { action->setEnabled(m_studio.session->isOpen()); });
    }
}

QAction *OutlinePane::command(const QString &name) const
{
    return window()->findChild<QAction *>(name);
}

void OutlinePane::refresh()
{
    const Document &document = *m_studio.document();
    const QScopedValueRollback following(m_following, true);
    m_model->refresh();
    applyFilter(m_filter->text());
    if (document.sketch()->root)
        showContent();
    else if (document.isBroken())
        showPlaceholder({"failed", tr("The text has a syntax error."), m_studio.commands[Command::ShowYaml],
                         Tone::Warning});
    else
        showPlaceholder({"file", tr("Reading the file…")});
}

void OutlinePane::applyFilter(const QString &text)
{
    const QScopedValueRollback following(m_following, true);
    if (QRegularExpression::escape(text.trimmed()) != m_filtered->filterRegularExpression().pattern())
        m_filtered->setFilterFixedString(text.trimmed());
    for (int row = 0; row < m_filtered->rowCount(); ++row) {
        const QModelIndex section = m_filtered->index(row, 0);
        m_view->setExpanded(section, !text.isEmpty() || !m_folded.contains(outlinePath(section).value(0)));
    }
    m_noMatch->setVisible(m_filtered->rowCount() == 0);
    showSelection();
}

QList<YamlPath> OutlinePane::selectedEntries() const
{
    QList<YamlPath> entries;
    for (const QModelIndex &index : m_view->selectionModel()->selectedIndexes()) {
        if (const YamlPath path = outlinePath(index); path.size() == 2)
            entries += path;
    }
    return entries;
}

void OutlinePane::showSelection()
{
    const Selection &selection = *m_studio.selection;
    const bool moved = std::exchange(m_selectionMoved, false);
    QSet<YamlPath> wanted;
    for (const QString &key : selection.keys())
        wanted += YamlPath{"resources", key};
    if (!selection.entry().isEmpty())
        wanted += selection.entry();
    // The view may hold more than can be shared, such as a heading or several variables.
    const QList<YamlPath> entries = selectedEntries();
    const QSet<YamlPath> shown(entries.begin(), entries.end());
    if (shown == wanted || (selection.keys().isEmpty() && shown.contains(selection.entry())))
        return;
    QModelIndexList indexes;
    for (const YamlPath &entry : std::as_const(wanted))
        indexes += m_filtered->mapFromSource(m_model->find(entry));
    indexes.removeAll(QModelIndex());
    std::ranges::sort(indexes, {}, &QModelIndex::row);
    QItemSelection ranges;
    for (const QModelIndex &index : std::as_const(indexes)) {
        if (!ranges.isEmpty() && ranges.last().bottom() + 1 == index.row())
            ranges.last() = {ranges.last().topLeft(), index};
        else
            ranges.select(index, index);
    }
    m_view->selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
    if (const QModelIndex current = m_filtered->mapFromSource(m_model->find(selection.entry()));
        moved && current.isValid()) {
        m_folded.remove(selection.entry().first());
        m_view->selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
        m_view->scrollTo(current);
    }
}

void OutlinePane::shareSelection()
{
    if (m_following)
        return;
    const QList<YamlPath> entries = selectedEntries();
    const YamlPath current = outlinePath(m_view->currentIndex());
    QStringList keys;
    for (const YamlPath &entry : entries) {
        if (entry[0] == u"resources" && entry != current)
            keys += entry[1];
    }
    if (entries.contains(current) && current[0] == u"resources")
        keys += current[1];
    if (!keys.isEmpty() || entries.isEmpty())
        return m_studio.selection->selectKeys(keys);
    const YamlPath &entry = entries.contains(current) ? current : entries.last();
    m_studio.selection->selectEntry(entry[0], entry[1]);
}

void OutlinePane::activate(const QModelIndex &index)
{
    // The Enter that ends the typing of a name may get here too.
    if (!m_view->hasFocus())
        return;
    const YamlPath path = outlinePath(index);
    QAction *action = path.size() != 1                 ? command("show:inspectorPane")
                      : m_filtered->hasChildren(index) ? nullptr
                      : path[0] == u"resources"        ? command("show:palettePane")
                                                       : m_adders[path[0]];
    if (action)
        action->trigger();
}

void OutlinePane::removeSelected()
{
    QList<YamlPath> entries = selectedEntries();
    // The window's command says what depends on a resource.
    QAction *forResources = m_studio.selection->keys().isEmpty() ? nullptr : command("deleteSelection");
    if (forResources) {
        entries.removeIf([](const YamlPath &entry) { return entry[0] == u"resources"; });
        forResources->trigger();
    }
    removeEntries(m_studio, entries);
}

void OutlinePane::showMenu(const QPoint &point)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QList<YamlPath> entries = selectedEntries();
    const bool resources = !m_studio.selection->keys().isEmpty();
    if (entries.size() == 1 && m_view->currentIndex().flags() & Qt::ItemIsEditable)
        menu->addAction(tr("&Rename\tF2"), this, [this] { m_view->edit(m_view->currentIndex()); });
    for (const QString &name : resources ? QStringList{"duplicate", "copy", "paste"} : QStringList{"paste"}) {
        if (QAction *action = command(name))
            menu->addAction(action);
    }
    if (!entries.isEmpty())
        menu->addAction(themedIcon("delete"), tr("&Delete\tDel"), this, &OutlinePane::removeSelected);
    menu->addSeparator();
    menu->addActions(m_addMenu->actions());
    menu->popup(m_view->viewport()->mapToGlobal(point));
}

bool OutlinePane::eventFilter(QObject *watched, QEvent *event)
{
    const bool offered = event->type() == QEvent::ShortcutOverride;
    if ((!offered && event->type() != QEvent::KeyPress) || !static_cast<QWidget *>(watched)->hasFocus())
        return false;
    const int key = static_cast<QKeyEvent *>(event)->key();
    std::function<void()> act;
    if (key == Qt::Key_Escape && !m_filter->text().isEmpty()) {
        act = [this] { m_filter->clear(); };
    } else if (watched == m_filter && (key == Qt::Key_Down || key == Qt::Key_Return)) {
        act = [this] {
            const QModelIndex first = m_filtered->index(0, 0);
            m_view->setFocus(Qt::TabFocusReason);
            m_view->setCurrentIndex(m_filtered->hasChildren(first) ? m_filtered->index(0, 0, first) : first);
        };
    } else if (watched == m_view && key == Qt::Key_F2
               && m_view->currentIndex().flags() & Qt::ItemIsEditable) {
        act = [this] { m_view->edit(m_view->currentIndex()); };
    } else if (watched == m_view && (key == Qt::Key_Delete || key == Qt::Key_Backspace)) {
        act = [this] { removeSelected(); };
    } else if (watched == m_view && static_cast<QKeyEvent *>(event)->matches(QKeySequence::Find)) {
        act = [this] { m_filter->setFocus(Qt::ShortcutFocusReason); };
    }
    if (!act)
        return false;
    if (!offered)
        act();
    event->accept();
    return true;
}

} // namespace sw
