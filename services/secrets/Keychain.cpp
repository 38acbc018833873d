#include "services/secrets/Keychain.h"

#include "model/Translation.h"
#include "services/async/Wakeup.h"

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QPromise>
#include <QTimer>

#include <qt6keychain/keychain.h>

#include <functional>
#include <memory>

namespace sw::keychain {
namespace {

constexpr QLatin1StringView serviceName("Stackwright");

using JobFactory = std::function<QKeychain::Job *()>;

QString storedName(const QString &entry)
{
#ifdef Q_OS_WIN
    // There QtKeychain leaves the service out of the name, which all programs would then share.
    return QString(serviceName) + '/' + entry;
#else
    return entry;
#endif
}

Reply replyOf(const QKeychain::Job *job)
{
    if (job->error() == QKeychain::EntryNotFound)
        return {.outcome = Reply::Outcome::NoEntry};
    if (job->error() != QKeychain::NoError)
        return {.cause = job->errorString()};
    const auto *reader = qobject_cast<const QKeychain::ReadPasswordJob *>(job);
    return {.outcome = Reply::Outcome::Done, .secret = reader ? reader->textData() : QString()};
}

// QtKeychain has one queue with no lock, so every job runs on the application's thread. Its backends keep
// raw pointers to a running job, so the job outlives whoever waits for it, and deletes itself.
QFuture<Reply> startJob(const QString &entry, const JobFactory &makeJob)
{
    const auto promise = std::make_shared<QPromise<Reply>>();
    promise->start();
    const auto start = [promise, entry, makeJob] {
        QKeychain::Job *job = makeJob();
        job->setKey(storedName(entry));
        job->setInsecureFallback(false);
        QObject::connect(job, &QKeychain::Job::finished, job, [promise, job] {
            promise->addResult(replyOf(job));
            promise->finish();
        });
        job->start();
    };
    QMetaObject::invokeMethod(QCoreApplication::instance(), start, Qt::QueuedConnection);
    return promise->future();
}

Task<Reply> awaitJob(QFuture<Reply> job, std::chrono::milliseconds deadline)
{
    Wakeup wakeup;
    QFutureWatcher<Reply> watcher;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &wakeup, &Wakeup::wake);
    watcher.setFuture(job);
    // Real time, whatever clock the engine has: the keychain is never simulated.
    QTimer::singleShot(deadline, &wakeup, &Wakeup::wake);
    co_await wakeup;
    if (job.resultCount() == 0)
        co_return Reply{.cause = Tr::tr("it did not answer in time")};
    co_return job.result();
}

} // namespace

Task<Reply> read(QString entry, std::chrono::milliseconds deadline)
{
    return awaitJob(startJob(entry, [] { return new QKeychain::ReadPasswordJob(serviceName); }), deadline);
}

Task<Reply> write(QString entry, QString secret, std::chrono::milliseconds deadline)
{
    const auto makeJob = [secret] {
        auto *job = new QKeychain::WritePasswordJob(serviceName);
        job->setTextData(secret);
        return job;
    };
    return awaitJob(startJob(entry, makeJob), deadline);
}

Task<Reply> remove(QString entry, std::chrono::milliseconds deadline)
{
    return awaitJob(startJob(entry, [] { return new QKeychain::DeletePasswordJob(serviceName); }), deadline);
}

} // namespace sw::keychain
