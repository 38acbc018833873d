#include "gui/clouds/CloudCatalog.h"

#include "services/openstack/SessionSecrets.h"

namespace sw {
namespace {

constexpr std::chrono::minutes shelfLife(5);
constexpr std::chrono::seconds pauseAfterFailure(20);

} // namespace

CloudCatalog::CloudCatalog(StackSession *session)
    : m_session(session), m_ownSecrets(std::make_shared<SessionSecrets>())
{
    // Those who ask in one turn of the event loop share one login.
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &CloudCatalog::readDue);
    connect(session, &StackSession::changed, this, &CloudCatalog::follow);
}

QList<CatalogChoice> CloudCatalog::choices(const QString &subject)
{
    const QString cloud = m_session->cloud();
    if (cloud.isEmpty() || !isOfferingSubject(subject))
        return {};
    const Shelf &shelf = m_shelves[cloud][subject];
    if (shelf.freshUntil.hasExpired())
        m_soon.start();
    return shelf.choices;
}

void CloudCatalog::follow()
{
    using Phase = StackSession::Phase;
    const Phase phase = m_session->phase();
    const Phase before = std::exchange(m_phase, phase);
    const auto &secrets = m_session->options().secrets;
    const int revision = secrets ? secrets->revision() : m_revision;
    const bool accountsChanged = std::exchange(m_revision, revision) != revision;
    const bool ran = before == Phase::Applying && phase != before;
    const bool loggedIn = phase == Phase::Reviewing && phase != before;
    if (accountsChanged || ran || (loggedIn && m_failed.contains(m_session->cloud())))
        expire();
    if (std::exchange(m_cloud, m_session->cloud()) != m_session->cloud())
        emit changed();
}

void CloudCatalog::expire()
{
    ++m_round;
    for (auto &shelves : m_shelves) {
        for (Shelf &shelf : shelves)
            shelf.freshUntil = {};
    }
    m_soon.start();
}

void CloudCatalog::readDue()
{
    StackOptions options = m_session->currentOptions();
    const QString cloud = options.cloud;
    if (m_reading.contains(cloud) || !m_shelves.contains(cloud))
        return;
    QStringList subjects;
    for (const auto &[subject, shelf] : m_shelves[cloud].asKeyValueRange()) {
        if (shelf.freshUntil.hasExpired())
            subjects += subject;
    }
    if (subjects.isEmpty())
        return;
    if (!options.secrets)
        options.secrets = m_ownSecrets;
    m_reading += cloud;
    m_session->engine()->run<Result<Offerings>>(
        [options, subjects](Clock *clock) { return readOfferings(options, subjects, clock); }, this,
        [this, cloud, subjects, round = m_round](const Result<Offerings> &read) {
            m_reading -= cloud;
            m_soon.start();
            if (round == m_round)
                shelve(cloud, subjects, read);
        });
}

void CloudCatalog::shelve(const QString &cloud, const QStringList &subjects, const Result<Offerings> &read)
{
    const Offerings offerings = read ? *read : Offerings();
    // Without a secret, trying again could only bring up the keychain's prompt once more.
    const QDeadlineTimer retry = read.diagnostics().value(0).code == u"secret-required"
                                     ? QDeadlineTimer(QDeadlineTimer::Forever)
                                     : QDeadlineTimer(pauseAfterFailure);
    bool differs = false;
    for (const QString &subject : subjects) {
        Shelf &shelf = m_shelves[cloud][subject];
        differs = differs || shelf.choices != offerings.value(subject);
        shelf = {offerings.value(subject), offerings.contains(subject) ? QDeadlineTimer(shelfLife) : retry};
    }
    if (offerings.size() < subjects.size())
        m_failed += cloud;
    else if (subjects.size() == m_shelves[cloud].size())
        m_failed -= cloud;
    if (differs && cloud == m_session->cloud())
        emit changed();
}

} // namespace sw
