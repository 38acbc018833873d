#include "services/access/StackMachines.h"

#include "services/ssh/Keys.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <list>

namespace sw {
namespace {

/// Sorts web[2] before web[10].
QString withPaddedNumbers(QString address)
{
    static const QRegularExpression shortIndex(R"(\[(\d{1,8})\])");
    while (address.contains(shortIndex))
        address.replace(shortIndex, "[0\\1]");
    return address;
}

} // namespace

StackMachines::StackMachines(StackOptions options, Clock *clock, std::shared_ptr<Sandbox> sandbox)
    : m_options(std::move(options)), m_inspection(inspect(m_options)),
      m_site(m_options, clock, std::move(sandbox))
{
}

StackMachines::~StackMachines() = default;

Task<Status> StackMachines::open(Cancellation cancellation)
{
    if (hasErrors(m_inspection.reading))
        co_return tidied(m_inspection.reading);
    Status step = m_site.choose(m_inspection);
    if (!step || !m_site.hasState())
        co_return step;
    step = co_await m_site.peek({cancellation}, true);
    if (!step)
        co_return step;
    if (const Diagnostics ownership = m_site.checkOwnership(); hasErrors(ownership))
        co_return ownership;
    makeAccess(false);
    co_return Done{};
}

void StackMachines::makeAccess(bool mayStore)
{
    m_state = &m_site.journal().state();
    m_access = std::make_unique<Access>(&m_site.journal(),
                                        Surroundings{m_inspection.inputs.files, m_options.processEnvironment},
                                        m_options.passphrases, mayStore);
}

QStringList StackMachines::addresses() const
{
    QMap<QString, QString> sorted;
    for (const Record &record : m_state ? m_state->records : QMap<QString, Record>()) {
        if (isMachine(record))
            sorted.insert(withPaddedNumbers(record.address), record.address);
    }
    return sorted.values();
}

MachineFacts StackMachines::facts(const QString &address) const
{
    return machineFacts(*m_state, m_state->records.value(address), m_access->surroundings());
}

Result<QList<Leg>> StackMachines::legsTo(const QString &address) const
{
    auto legs = sw::legsTo(*m_state, address, m_access->surroundings());
    const Result<Route> route = m_access->routeTo(address);
    for (qsizetype index = 0; legs && route && index < std::min(legs->size(), route->size()); ++index)
        (*legs)[index].hop.hostKeys = route->at(index).hostKeys;
    return legs;
}

QStringList StackMachines::unpinned() const
{
    QStringList found = addresses();
    found.removeIf([this](const QString &address) { return isPinned(address); });
    return found;
}

bool StackMachines::isPinned(const QString &address) const
{
    const Result<Route> route = m_access->routeTo(address);
    return !route || std::ranges::none_of(*route, [](const Hop &hop) { return hop.hostKeys.isEmpty(); });
}

Task<Result<QStringList>> StackMachines::lockedKeys(QStringList addresses) const
{
    QList<Hop> hops;
    for (const QString &address : std::as_const(addresses)) {
        if (const Result<Route> route = m_access->routeTo(address))
            hops += *route;
    }
    return sw::lockedKeys(hops, m_options.passphrases);
}

Task<Status> StackMachines::prepareToLearn(Cancellation cancellation)
{
    Status step = co_await m_site.enter({cancellation});
    const bool hasLock = bool(step);
    if (!step && step.diagnostics().first().code == "state-locked")
        step = co_await m_site.visit({cancellation}, true);
    makeAccess(hasLock);
    co_return step;
}

Errand StackMachines::errandFor(const Cancellation &cancellation, const StatusSink &status) const
{
    Errand errand = m_site.errand({cancellation});
    errand.onStatus = status;
    return errand;
}

Task<Result<std::shared_ptr<SshConnection>>> StackMachines::logIn(QString address, Cancellation cancellation,
                                                                  StatusSink status)
{
    Q_ASSERT(!target().simulated);
    const auto leave = qScopeGuard([this] { m_site.leave(); });
    if (!isPinned(address)) {
        if (const Status prepared = co_await prepareToLearn(cancellation); !prepared)
            co_return prepared.diagnostics();
    }
    const Errand errand = errandFor(cancellation, status);
    const auto connection = co_await m_access->logIn(&errand, address, Access::Patience::None);
    const Diagnostics warnings = m_access->takeWarnings();
    if (!connection)
        co_return warnings + connection.diagnostics();
    co_return Result<std::shared_ptr<SshConnection>>(*connection, warnings);
}

Task<Status> StackMachines::learnHostKeys(Cancellation cancellation, StatusSink status)
{
    if (target().simulated || unpinned().isEmpty())
        co_return Done{};
    const auto leave = qScopeGuard([this] { m_site.leave(); });
    if (const Status prepared = co_await prepareToLearn(cancellation); !prepared)
        co_return prepared;
    const Errand errand = errandFor(cancellation, status);
    std::list<std::pair<QString, Task<Diagnostics>>> meetings;
    for (const QString &address : unpinned())
        meetings.emplace_back(address, meet(&errand, address));
    Diagnostics problems;
    for (auto &[address, meeting] : meetings) {
        // A key is pinned before the login, which need not succeed.
        if (const Diagnostics failure = co_await meeting; !isPinned(address))
            problems += failure;
    }
    if (cancellation.isRequested())
        co_return cancelled();
    for (Diagnostic &problem : problems)
        problem.severity = std::max(problem.severity, Severity::Warning);
    co_return Status(Done{}, tidied(m_access->takeWarnings() + problems));
}

Task<Diagnostics> StackMachines::meet(const Errand *errand, QString address)
{
    co_return (co_await m_access->logIn(errand, address, Access::Patience::None)).diagnostics();
}

} // namespace sw
