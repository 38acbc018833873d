#include "gui/panes/PlanPane.h"

#include "gui/models/ReportRows.h"
#include "gui/models/Wording.h"
#include "gui/panes/QuotaBars.h"
#include "gui/widgets/Buttons.h"
#include "gui/widgets/GroupSelection.h"
#include "gui/widgets/Label.h"
#include "gui/widgets/RowView.h"

#include <QBoxLayout>

namespace sw {
namespace {

QString someNamed(const QStringList &addresses)
{
    constexpr qsizetype mostNamed = 3;
    const QString named = addresses.mid(0, mostNamed).join(", ");
    return addresses.size() > mostNamed
               ? PlanPane::tr("%1 and %n more", nullptr, int(addresses.size() - mostNamed)).arg(named)
               : named;
}

QString effectCallout(const PlanReview &review, Effect effect)
{
    const QStringList addresses = affectedBy(review, effect);
    if (addresses.isEmpty())
        return {};
    return (effect == Effect::DataLoss ? PlanPane::tr("Data loss on %1") : PlanPane::tr("Outage on %1"))
        .arg(someNamed(addresses));
}

Label *addCallout(QBoxLayout *header, const QString &name, const Badge &look)
{
    auto *glyph = new GlyphLabel(16);
    glyph->setGlyph(look.glyph, look.tone);
    Label *label = Label::wrapped({}, look.tone, TextStyle::Strong);
    label->setObjectName(name);
    auto *callout = new QHBoxLayout(new QWidget);
    callout->setContentsMargins(0, 4, 8, 0);
    callout->setSpacing(8);
    callout->addWidget(glyph, 0, Qt::AlignTop);
    callout->addWidget(label, 1);
    header->addWidget(callout->parentWidget());
    return label;
}

} // namespace

PlanPane::PlanPane(const Studio &studio)
    : Pane(tr("Plan")), m_studio(studio), m_view(new RowView(&m_model)),
      m_heading(new Label({}, Tone::Plain, TextStyle::Strong)),
      m_target(new Label({}, Tone::Muted, TextStyle::Small))
{
    auto *title = new QHBoxLayout;
    title->addWidget(m_heading, 1);
    title->addWidget(glyphButton(studio.commands[Command::DiscardPlan]));
    auto *totals = new QGridLayout;
    totals->setVerticalSpacing(0);
    for (const Action action : {Action::Create, Action::Update, Action::Replace, Action::Delete}) {
        const int column = int(m_totals.size());
        m_totals[action] = new Label({}, Tone::Muted, TextStyle::Figure);
        m_totals[action]->setObjectName(actionName(action) + "Total");
        totals->addWidget(m_totals[action], 0, column);
        totals->addWidget(new Label(badgeFor(action).word, Tone::Muted, TextStyle::Small), 1, column);
        totals->setColumnStretch(column, 1);
    }
    auto *header = new QVBoxLayout;
    header->setContentsMargins(12, 4, 4, 12);
    header->setSpacing(4);
    header->addLayout(title);
    header->addWidget(m_target);
    header->addLayout(totals);
    for (const Effect effect : {Effect::DataLoss, Effect::Outage})
        m_effects[effect] = addCallout(header, effectName(effect), badgeFor(effect));
    m_local = addCallout(header, "localCommands", {"step-local", {}, Tone::Warning});
    m_exceeded = addCallout(header, "quotaExceeded", {"failed", {}, Tone::Danger});
    m_exceeded->setText(tr("It does not fit the quotas, so it cannot be applied"));
    m_quotas = new QuotaBars;
    header->addWidget(m_quotas);
    auto *rehearsals = new QHBoxLayout;
    rehearsals->setContentsMargins(0, 8, 8, 0);
    rehearsals->addWidget(actionButton(studio.commands[Command::Rehearse]));
    rehearsals->addWidget(actionButton(studio.commands[Command::RehearseWithFaults]));
    rehearsals->addStretch();
    header->addLayout(rehearsals);
    content()->addLayout(header);
    content()->addWidget(new Hairline);
    m_view->setRootIsDecorated(true);
    shareWithGroups(m_view, studio.selection);
    addView(m_view);
    connect(studio.session, &StackSession::phaseChanged, this, &PlanPane::load);
    connect(studio.session, &StackSession::changed, this, &PlanPane::refresh);
    refresh();
}

void PlanPane::load()
{
    const std::optional<PlanReview> &review = m_studio.session->review();
    if (!review)
        return m_model.setRows({});
    if (m_studio.session->phase() != StackSession::Phase::Reviewing)
        return;
    m_heading->setText((review->mode == PlanMode::Destroy ? tr("Destroy “%1”") : tr("Changes to “%1”"))
                           .arg(review->target.stack));
    for (const auto &[action, label] : m_totals.asKeyValueRange()) {
        const auto count = std::ranges::count(review->changes, action, &Change::action);
        label->setText(QString::number(count));
        label->setTone(count > 0 ? badgeFor(action).tone : Tone::Muted);
    }
    for (const auto &[effect, label] : m_effects.asKeyValueRange()) {
        label->setText(effectCallout(*review, effect));
        label->parentWidget()->setHidden(label->text().isEmpty());
    }
    QStringList runHere;
    for (const Change &change : review->changes) {
        if (std::ranges::any_of(change.fields, isLocalCommand))
            runHere += change.address;
    }
    m_local->setText(tr("Local commands in %1").arg(someNamed(runHere)));
    m_local->parentWidget()->setHidden(runHere.isEmpty());
    m_exceeded->parentWidget()->setHidden(std::ranges::all_of(review->quotas, &QuotaUse::fits));
    m_quotas->setQuotas(review->quotas);
    const Target &target = review->target;
    m_target->setText(dotted({target.production ? tr("Production") : QString(), target.environment,
                              target.simulated ? tr("%1 (simulated)").arg(target.cloud) : target.cloud,
                              target.project, target.region}));
    m_target->setTone(target.production ? Tone::Danger : Tone::Muted);
    // Smooth scrolling has to measure every row, but without it a tall command could not be read to its end.
    m_view->setVerticalScrollMode(
        review->changes.size() > 100 && runHere.isEmpty() ? RowView::ScrollPerItem : RowView::ScrollPerPixel);
    m_model.setRows(planRows(*review, *m_studio.session->resources()));
    // What changes in something that exists is the part to read.
    for (int row = 0; row < m_model.rowCount(); ++row) {
        const QModelIndex index = m_model.index(row, 0);
        const QString address = index.data(AddressRole).toString();
        const Resource *resource = m_studio.session->resources()->find(address);
        const Action action = resource ? resource->node.action : Action::None;
        if (action == Action::Update || action == Action::Replace || runHere.contains(address))
            m_view->expand(index);
    }
}

void PlanPane::refresh()
{
    const StackSession &session = *m_studio.session;
    const std::optional<PlanReview> &review = session.review();
    if (session.phase() == StackSession::Phase::Planning)
        showPlaceholder({"working", tr("Comparing the file with the cloud…"),
                         m_studio.commands[Command::Cancel], Tone::Accent});
    else if (!review && hasErrors(session.problems()))
        showPlaceholder({"failed", tr("There is no plan. Mend what Problems lists, then plan again."),
                         m_studio.commands[Command::Plan], Tone::Danger});
    else if (!review)
        showPlaceholder({"plan", tr("A plan shows what would change in the cloud, and changes nothing."),
                         m_studio.commands[Command::Plan]});
    else if (!review->changes.isEmpty())
        showContent();
    else if (!review->isEmpty())
        showPlaceholder(
            {"note", tr("Apply forgets %1. Nothing changes in the cloud.").arg(review->forgotten.join(", ")),
             nullptr, Tone::Warning});
    else if (session.planAdopts())
        showPlaceholder({"note", tr("Nothing needs to change. Apply takes over what Problems lists."),
                         nullptr, Tone::Accent});
    else if (session.planMoves())
        showPlaceholder(
            {"note", tr("Nothing needs to change. Apply records the renaming."), nullptr, Tone::Accent});
    else if (review->mode == PlanMode::Destroy)
        showPlaceholder({"done", tr("Nothing to destroy. This stack has nothing in this project."), nullptr,
                         Tone::Success});
    else if (review->target.withoutCloud)
        showPlaceholder(
            {"done", tr("No changes. All that the file asks for has been done."), nullptr, Tone::Success});
    else
        showPlaceholder({"done", tr("No changes. The cloud matches the file."), nullptr, Tone::Success});
}

} // namespace sw
