#include "gui/panes/StartPage.h"

#include "gui/models/RowModel.h"
#include "gui/panes/Commands.h"
#include "gui/session/Preferences.h"
#include "gui/theme/Icons.h"
#include "gui/theme/StudioStyle.h"
#include "gui/widgets/Buttons.h"
#include "gui/widgets/Label.h"
#include "gui/widgets/Pane.h"
#include "gui/widgets/RowView.h"
#include "model/Translation.h"

#include <QBoxLayout>
#include <QDir>

namespace sw {
namespace {

class RecentFiles final : public Pane {
public:
    RecentFiles(const Preferences *preferences, StartPage *page)
        : Pane(Tr::tr("Recent files")), m_preferences(preferences)
    {
        auto *view = new RowView(&m_model);
        view->setObjectName("recentFiles");
        view->viewport()->setCursor(Qt::PointingHandCursor);
        addView(view);
        const auto choose = [this, page, view](const QModelIndex &index) {
            // A click that also activates must not open the file twice.
            if (view->isVisible())
                emit page->fileChosen(m_preferences->recentFiles().value(index.row()));
        };
        connect(view, &RowView::clicked, this, choose);
        connect(view, &RowView::activated, this, choose);
        connect(preferences, &Preferences::recentFilesChanged, this, &RecentFiles::refresh);
        refresh();
    }

private:
    void refresh()
    {
        QList<RowBranch> rows;
        for (const QString &path : m_preferences->recentFiles()) {
            const QFileInfo file(path);
            rows += {{.glyph = "file",
                      .title = file.fileName(),
                      .strong = true,
                      .lines = {{QDir::toNativeSeparators(file.path())}}}};
        }
        m_model.setRows(rows);
        if (rows.isEmpty())
            showPlaceholder(
                {"file",
                 Tr::tr("The files that you open are listed here.\nYou can also drop one on this window.")});
        else
            showContent();
    }

    const Preferences *m_preferences;
    RowModel m_model;
};

QLayout *stepLayout(const QString &glyph, const QString &title, const QString &text)
{
    auto *icon = new GlyphLabel(20);
    icon->setGlyph(glyph, Tone::Accent);
    auto *step = new QGridLayout;
    step->setHorizontalSpacing(12);
    step->setVerticalSpacing(2);
    step->addWidget(icon, 0, 0, 2, 1, Qt::AlignTop);
    step->addWidget(new Label(title, Tone::Plain, TextStyle::Strong), 0, 1);
    step->addWidget(Label::wrapped(text, Tone::Muted), 1, 1);
    return step;
}

} // namespace

StartPage::StartPage(const Commands &commands, const Preferences *preferences)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto *recent = new QVBoxLayout;
    auto *heading = new Label(tr("Recent files"), Tone::Plain, TextStyle::Heading);
    heading->setContentsMargins(12, 12, 0, 4);
    recent->setSpacing(8);
    recent->addWidget(heading);
    recent->addWidget(new Hairline);
    recent->addWidget(new RecentFiles(preferences, this), 1);

    auto *columns = new QHBoxLayout(new QWidget);
    columns->setSpacing(72);
    columns->addLayout(makeWelcome(commands), 1);
    columns->addLayout(recent, 1);
    columns->parentWidget()->setMaximumWidth(58 * fontMetrics().height());
    auto *page = new QGridLayout(this);
    page->addWidget(columns->parentWidget(), 1, 1);
    page->setColumnStretch(0, 1);
    page->setColumnStretch(1, 100);
    page->setColumnStretch(2, 1);
    page->setRowStretch(0, 2);
    page->setRowStretch(2, 3);
}

QLayout *StartPage::makeWelcome(const Commands &commands)
{
    auto *logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap(48));
    auto *brand = new QHBoxLayout;
    brand->setSpacing(12);
    brand->addWidget(logo);
    brand->addWidget(new Label(tr("Stackwright"), Tone::Plain, TextStyle::Title), 1);

    QPushButton *open = actionButton(commands[Command::Open]);
    StudioStyle::setButtonTone(open, Tone::Accent);
    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    buttons->addWidget(open);
    buttons->addWidget(actionButton(commands[Command::OpenExample]));
    buttons->addStretch();

    auto *welcome = new QVBoxLayout;
    welcome->setSpacing(16);
    welcome->addLayout(brand);
    welcome->addSpacing(8);
    welcome->addLayout(
        stepLayout("file", tr("Describe"), tr("Networks, servers and volumes go in one YAML file.")));
    welcome->addLayout(
        stepLayout("plan", tr("Review"), tr("A plan shows each change, its reason and its effect.")));
    welcome->addLayout(
        stepLayout("apply", tr("Watch"), tr("A live graph says what each part waits for, and why.")));
    welcome->addSpacing(8);
    welcome->addLayout(buttons);
    welcome->addWidget(Label::wrapped(tr("The example opens on a simulated cloud, so it needs no account."),
                                      Tone::Muted, TextStyle::Small));
    return welcome;
}

} // namespace sw
