#include "gui/live/ResourcePage.h"

#include "gui/live/CopyRow.h"
#include "gui/live/DriftCard.h"
#include "gui/live/LiveWording.h"
#include "gui/models/Resource.h"
#include "gui/theme/Icons.h"
#include "gui/widgets/Buttons.h"
#include "gui/widgets/Label.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QScrollArea>

namespace sw {
namespace {

void addSection(QVBoxLayout *layout, const QString &title, const LiveResource::Entries &entries)
{
    if (entries.isEmpty())
        return;
    auto *heading = new Label(title, Tone::Plain, TextStyle::Strong);
    heading->setContentsMargins(12, 12, 12, 4);
    layout->addWidget(heading);
    for (const auto &[name, value] : entries)
        layout->addWidget(new CopyRow(name, value));
}

} // namespace

ResourcePage::ResourcePage(const QList<QAction *> &serverActions, QAction *runAgain)
    : m_glyph(new GlyphLabel(18)), m_title(new Label({}, Tone::Plain, TextStyle::Strong)),
      m_member(new QComboBox), m_status(new Chip), m_fault(Label::wrapped({}, Tone::Danger)),
      m_terminal(actionButton(serverActions.first())), m_runAgain(actionButton(runAgain)),
      m_serverButtons(new QWidget), m_scroller(new QScrollArea)
{
    auto *overview = new QAction(themedIcon("close", Tone::Muted), tr("Back to the overview"), this);
    overview->setObjectName("liveOverview");
    m_status->setObjectName("liveStatus");
    m_member->setObjectName("liveMember");
    m_member->setAccessibleName(tr("Member"));
    m_member->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_status->setMaximumWidth(12 * fontMetrics().height());
    auto *heading = new QHBoxLayout;
    heading->setSpacing(8);
    heading->addWidget(m_glyph);
    heading->addWidget(m_title, 1);
    heading->addWidget(m_member, 1);
    heading->addWidget(m_status);
    heading->addWidget(glyphButton(overview));

    auto *buttons = new QGridLayout(m_serverButtons);
    buttons->setContentsMargins({});
    buttons->setSpacing(4);
    for (int index = 0; index + 1 < serverActions.size(); ++index)
        buttons->addWidget(actionButton(serverActions[index + 1]), index / 2, index % 2);

    auto *top = new QVBoxLayout;
    top->setContentsMargins(12, 8, 12, 8);
    top->setSpacing(8);
    top->addLayout(heading);
    top->addWidget(m_fault);
    top->addWidget(m_terminal);
    top->addWidget(m_runAgain);
    top->addWidget(m_serverButtons);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setWidgetResizable(true);
    m_scroller->setBackgroundRole(QPalette::Base);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->setAccessibleName(tr("Live values"));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(m_scroller, 1);
    setFocusProxy(m_scroller);

    connect(overview, &QAction::triggered, this, [this] { emit chosen({}); });
    connect(m_member, &QComboBox::textActivated, this, &ResourcePage::chosen);
}

void ResourcePage::setResource(const LiveResource &resource, const QStringList &members)
{
    if (std::exchange(m_members, members) != members) {
        m_member->clear();
        m_member->addItems(members);
    }
    const bool isMember = members.size() > 1 && members.contains(resource.address);
    m_member->setCurrentText(resource.address);
    m_member->setVisible(isMember);
    m_title->showText(isMember ? QString() : resource.address);
    m_glyph->setGlyph(kindGlyph(resource.kind), Tone::Muted);
    // The task in "REBOOT (rebooting)" would crowd out the name.
    Badge badge = conditionBadge(resource);
    badge.word = badge.word.section(" (", 0, 0);
    m_status->setBadge(badge);
    m_status->setToolTip(plainToolTip(conditionBadge(resource).word));
    m_fault->showText(resource.condition.fault.left(400));
    m_terminal->setVisible(isMachineKind(resource.kind) && resource.condition.health != Health::Gone);
    m_runAgain->setVisible(isSoftwareKind(resource.kind));
    m_serverButtons->setVisible(resource.kind == u"server" && resource.condition.health != Health::Gone);

    // A new status alone leaves the scroll position and the focus where they are.
    m_resource.condition = resource.condition;
    if (std::exchange(m_resource, resource) == resource)
        return;
    if (QWidget *old = m_scroller->takeWidget())
        old->deleteLater();
    m_scroller->setWidget(makeBody());
}

QWidget *ResourcePage::makeBody()
{
    auto *layout = new QVBoxLayout(new QWidget);
    layout->setContentsMargins(0, 0, 0, 8);
    layout->setSpacing(0);
    for (const Drift &drift : std::as_const(m_resource.drift)) {
        auto *card = new DriftCard(drift);
        connect(card, &DriftCard::accepted, this, [this, drift] {
            // The card is about to go.
            m_scroller->setFocus();
            emit accepted(drift);
        });
        auto *margins = new QVBoxLayout;
        margins->setContentsMargins(12, 0, 12, 8);
        margins->addWidget(card);
        layout->addLayout(margins);
    }
    if (!m_resource.id.isEmpty())
        layout->addWidget(new CopyRow(tr("ID"), m_resource.id));
    addSection(layout, tr("Addresses"), m_resource.addresses);
    addSection(layout, tr("Attributes"), m_resource.attributes);
    layout->addStretch();
    return layout->parentWidget();
}

} // namespace sw
