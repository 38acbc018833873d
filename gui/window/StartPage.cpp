#include "gui/window/StartPage.h"

#include "gui/models/RowModel.h"
#include "gui/theme/Icons.h"
#include "gui/theme/StudioStyle.h"
#include "gui/widgets/Buttons.h"
#include "gui/widgets/ChoiceCard.h"
#include "gui/widgets/Label.h"
#include "gui/widgets/Pane.h"
#include "gui/widgets/RowView.h"
#include "gui/window/FileFlow.h"
#include "gui/window/Templates.h"

#include <QBoxLayout>
#include <QDir>

namespace sw {
namespace {

class RecentFiles final : public Pane {
public:
    RecentFiles(const Preferences *preferences, FileFlow *files)
        : Pane(StartPage::tr("Recent files")), m_preferences(preferences), m_files(files)
    {
        auto *view = new RowView(&m_model);
        view->setObjectName("recentFiles");
        view->viewport()->setCursor(Qt::PointingHandCursor);
        addView(view);
        const auto choose = [this, view](const QModelIndex &index) {
            // A click that also activates must not open the file twice.
            if (!view->isVisible())
                return;
            const QList<RecoveredEdits> recovered = m_files->recovery()->found();
            if (index.row() < recovered.size())
                m_files->recover(recovered[index.row()]);
            else
                m_files->open(otherFiles().value(index.row() - recovered.size()));
        };
        connect(view, &RowView::clicked, this, choose);
        connect(view, &RowView::activated, this, choose);
        connect(preferences, &Preferences::recentFilesChanged, this, &RecentFiles::refresh);
        connect(files->recovery(), &Recovery::foundChanged, this, &RecentFiles::refresh);
        refresh();
    }

private:
    QStringList otherFiles() const
    {
        QStringList paths = m_preferences->recentFiles();
        for (const RecoveredEdits &edits : m_files->recovery()->found())
            paths.removeAll(edits.path);
        return paths;
    }

    void refresh()
    {
        const auto rowFor = [](const QString &path) {
            const QFileInfo file(path);
            return path.isEmpty() ? Row{.glyph = "file", .title = StartPage::tr("Untitled"), .strong = true}
                                  : Row{.glyph = "file",
                                        .title = file.fileName(),
                                        .strong = true,
                                        .aside = QDir::toNativeSeparators(file.path())};
        };
        QList<RowBranch> rows;
        for (const RecoveredEdits &edits : m_files->recovery()->found()) {
            rows += {rowFor(edits.path)};
            rows.last().row.badge = {"warning",
                                     StartPage::tr("Unsaved edits of %1")
                                         .arg(QLocale().toString(edits.time, QLocale::ShortFormat)),
                                     Tone::Warning};
        }
        for (const QString &path : otherFiles())
            rows += {rowFor(path)};
        m_model.setRows(rows);
        if (rows.isEmpty())
            showPlaceholder(
                {"file",
                 StartPage::tr(
                     "The files that you open are listed here.\nYou can also drop one on this window.")});
        else
            showContent();
    }

    const Preferences *m_preferences;
    FileFlow *m_files;
    RowModel m_model;
};

QLayout *brandRow(const Commands &commands, QAction *manageClouds)
{
    auto *logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap(48));
    auto *words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(new Label(StartPage::tr("Stackwright"), Tone::Plain, TextStyle::Title));
    words->addWidget(new Label(StartPage::tr("Draw it, review the plan, watch it build."), Tone::Muted));
    QPushButton *open = actionButton(commands[Command::Open]);
    StudioStyle::setButtonTone(open, Tone::Accent);
    auto *row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(logo);
    row->addSpacing(8);
    row->addLayout(words, 1);
    for (QPushButton *button :
         {actionButton(manageClouds), actionButton(commands[Command::OpenExample]), open})
        row->addWidget(button);
    return row;
}

QWidgetList actionCards(const QList<QAction *> &actions)
{
    QWidgetList cards;
    for (QAction *action : actions) {
        auto *card = new ChoiceCard(action->objectName(), action->data().toString(), action->iconText(),
                                    action->toolTip());
        QObject::connect(card, &QAbstractButton::clicked, action, &QAction::trigger);
        cards += card;
    }
    return cards;
}

QLayout *cardGrid(const QWidgetList &cards)
{
    constexpr int columns = 4;
    auto *grid = new QGridLayout;
    grid->setSpacing(12);
    // Blanks keep a lone row in line with a full one.
    for (int place = 0; place < std::max<int>(cards.size(), columns); ++place) {
        grid->addWidget(place < cards.size() ? cards[place] : new QWidget, place / columns, place % columns);
        grid->setColumnStretch(place % columns, 1);
    }
    return grid;
}

} // namespace

StartPage::StartPage(const Commands &commands, const Preferences *preferences, FileFlow *files,
                     QAction *manageClouds, const QList<QAction *> &imports)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    QWidgetList templates;
    for (const StackTemplate &start : stackTemplates()) {
        auto *card = new ChoiceCard("template:" + start.id, start.glyph, start.title, start.help);
        connect(card, &QAbstractButton::clicked, files, [files, start] { files->create(start.text()); });
        templates += card;
    }
    auto *recent = new RecentFiles(preferences, files);
    recent->setMaximumHeight(14 * fontMetrics().height());
    // Or its size would be the least for the editor too.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto *column = new QVBoxLayout(new QWidget);
    column->setSpacing(12);
    column->addLayout(brandRow(commands, manageClouds));
    column->addSpacing(24);
    column->addWidget(new Label(tr("Start a stack"), Tone::Plain, TextStyle::Heading));
    column->addLayout(cardGrid(templates));
    column->addSpacing(16);
    column->addWidget(new Label(tr("Bring what you have"), Tone::Plain, TextStyle::Heading));
    column->addLayout(cardGrid(actionCards(imports)));
    column->addSpacing(16);
    column->addWidget(new Label(tr("Recent files"), Tone::Plain, TextStyle::Heading));
    column->addWidget(new Hairline);
    column->addWidget(recent);
    column->parentWidget()->setMaximumWidth(78 * fontMetrics().height());
    auto *page = new QGridLayout(this);
    page->addWidget(column->parentWidget(), 1, 1);
    page->setColumnStretch(0, 1);
    page->setColumnStretch(1, 100);
    page->setColumnStretch(2, 1);
    page->setRowStretch(0, 2);
    page->setRowStretch(2, 3);
}

} // namespace sw
