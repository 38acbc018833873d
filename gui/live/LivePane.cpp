#include "gui/live/LivePane.h"

#include "gui/live/Deployed.h"
#include "gui/live/ListPage.h"
#include "gui/live/LiveSession.h"
#include "gui/live/LiveWording.h"
#include "gui/live/ResourcePage.h"
#include "gui/live/ServerCommands.h"
#include "gui/live/SignIn.h"
#include "gui/widgets/Buttons.h"
#include "gui/widgets/Label.h"

#include <QBoxLayout>

#include <algorithm>

namespace sw {
namespace {

QString firstProblemText(const Diagnostics &problems)
{
    return problems.isEmpty() ? QString()
                              : (problems.first().message + '\n' + problems.first().hint).left(600);
}

} // namespace

LivePane::LivePane(const Studio &studio)
    : Pane(tr("Live")), m_studio(studio), m_live(std::make_unique<LiveSession>(studio.session)),
      m_servers(std::make_unique<ServerCommands>(studio, m_live.get(), this)),
      m_refresh(studio.commands.add({"refresh",
                                     tr("Re&fresh"),
                                     "retry",
                                     {Qt::Key_F6},
                                     tr("Read status and drift from the cloud; nothing is changed"),
                                     Menu::Stack})),
      m_acceptAll(studio.commands.add({"acceptAllDrift",
                                       tr("Accept all drift into file"),
                                       {},
                                       {},
                                       tr("Write the cloud's values into the file"),
                                       Menu::Stack})),
      m_freshness(new Label({}, Tone::Muted)), m_problem(Label::wrapped({}, Tone::Danger)),
      m_pages(new QStackedWidget), m_list(new ListPage(m_acceptAll)),
      m_resource(new ResourcePage(m_servers->actions(), studio.commands[Command::RunAgain]))
{
    new DeployedKeys(studio.session);
    m_freshness->setObjectName("liveFreshness");
    m_problem->setObjectName("liveProblem");
    m_problem->setContentsMargins(12, 0, 12, 8);
    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(12, 8, 12, 8);
    bar->addWidget(m_freshness, 1);
    bar->addWidget(actionButton(m_refresh));
    content()->addLayout(bar);
    content()->addWidget(m_problem);
    content()->addWidget(new Hairline);
    m_pages->addWidget(m_list);
    m_pages->addWidget(m_resource);
    addView(m_pages);

    connect(m_refresh, &QAction::triggered, this, [this] {
        m_live->refresh();
        emit wanted();
    });
    connect(m_acceptAll, &QAction::triggered, this, [this] { m_live->accept(m_live->allDrift()); });
    connect(m_resource, &ResourcePage::accepted, this,
            [this](const Drift &drift) { m_live->accept({drift}); });
    connect(m_resource, &ResourcePage::chosen, this, &LivePane::choose);
    connect(m_list, &ListPage::chosen, this, &LivePane::choose);
    connect(m_servers.get(), &ServerCommands::memberNeeded, this, [this] {
        redraw();
        emit wanted();
    });
    connect(m_live.get(), &LiveSession::refreshFailed, this,
            [this](const Diagnostics &why) { signInIfNeeded(m_studio.commands, why); });
    connect(m_live.get(), &LiveSession::changed, this, &LivePane::follow);
    connect(studio.session, &StackSession::phaseChanged, this, &LivePane::follow);
    connect(studio.selection, &Selection::changed, this, &LivePane::follow);
    follow();
}

LivePane::~LivePane() = default;

void LivePane::showEvent(QShowEvent *event)
{
    redraw();
    Pane::showEvent(event);
}

void LivePane::choose(const QString &address)
{
    QAction *waiting = m_servers->waiting();
    const QWidget *page = m_pages->currentWidget();
    const QPointer focused = window()->focusWidget();
    m_studio.selection->select(address);
    // The window may answer a selection by raising another pane.
    emit wanted();
    redraw();
    if (m_pages->currentWidget() == page && page->isAncestorOf(focused))
        focused->setFocus();
    else
        takeFocus();
    if (waiting && waiting->isEnabled())
        waiting->trigger();
}

void LivePane::follow()
{
    const bool isFree = m_live->phase() == LiveSession::Phase::Idle && !m_studio.session->isBusy();
    m_refresh->setEnabled(isFree);
    m_acceptAll->setEnabled(isFree
                            && std::ranges::any_of(m_live->allDrift(), &QString::isEmpty, &Drift::obstacle));
    if (isVisible())
        redraw();
}

std::optional<Placeholder> LivePane::placeholder() const
{
    const LiveSession::Phase phase = m_live->phase();
    if (!m_live->stack().resources.isEmpty())
        return std::nullopt;
    if (phase == LiveSession::Phase::Unplaced)
        return Placeholder{
            "cloud", tr("Once the stack is saved, has a cloud and has been applied, its status shows here.")};
    if (phase != LiveSession::Phase::Idle)
        return Placeholder{"working", tr("Looking for what is deployed…")};
    if (!m_live->problems().isEmpty())
        return Placeholder{"failed", firstProblemText(m_live->problems()), m_refresh, Tone::Danger};
    if (m_studio.session->isWithoutCloud())
        return Placeholder{"kind-host", tr("This stack has not been applied."),
                           m_studio.commands[Command::Plan]};
    return Placeholder{"cloud", tr("Nothing of this stack is deployed on %1.").arg(m_studio.session->cloud()),
                       m_studio.commands[Command::Plan]};
}

void LivePane::redraw()
{
    if (const auto shown = placeholder())
        return showPlaceholder(*shown);
    const bool refreshing = m_live->phase() == LiveSession::Phase::Refreshing;
    m_freshness->setText(refreshing ? tr("Reading the cloud…") : freshnessText(m_live->stack()));
    m_problem->showText(firstProblemText(m_live->problems()));

    const QString address = m_studio.selection->address();
    const QStringList members = m_live->membersOf(address);
    if (members.size() == 1) {
        m_resource->setResource(*m_live->find(members.first()),
                                m_live->membersOf(groupOfMember(members.first())));
    } else if (members.isEmpty()) {
        m_list->showStack(*m_live, address.isEmpty() ? QString()
                                                     : tr("This stack has not built %1 here.").arg(address));
    } else {
        const QAction *waiting = m_servers->waiting();
        m_list->showMembers(*m_live, members,
                            waiting ? tr("Choose the member for “%1”.").arg(waiting->iconText())
                                    : tr("Choose a member."));
    }
    m_pages->setCurrentWidget(members.size() == 1 ? static_cast<QWidget *>(m_resource) : m_list);
    m_pages->setFocusProxy(m_pages->currentWidget());
    showContent();
}

} // namespace sw
