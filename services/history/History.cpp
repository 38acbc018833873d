#include "services/history/History.h"

#include "model/Translation.h"
#include "services/history/RunCodec.h"
#include "services/secrets/Redactor.h"

#include <QJsonDocument>

namespace sw {
namespace {

QString columnText(const QJsonValue &json)
{
    return QString::fromUtf8(QJsonDocument(json.toObject()).toJson(QJsonDocument::Compact));
}

QString cleanColumn(const QJsonObject &json, const Redactor &redactor)
{
    return columnText(redactor.isEmpty() ? json : runCodec::cleaned(json, redactor));
}

QJsonObject columnJson(const QVariant &column)
{
    return QJsonDocument::fromJson(column.toString().toUtf8()).object();
}

/// From the columns id, outcome and summary.
RunSummary summaryOfRow(const QVariantList &row)
{
    RunSummary summary = runCodec::readSummary(columnJson(row[2]));
    summary.id = row[0].toLongLong();
    summary.outcome = runCodec::outcomeNamed(row[1].toString());
    return summary;
}

QString runLockName(qint64 id)
{
    return QStringLiteral("run %1").arg(id);
}

/// Gives an end to what an interrupted run left open.
void closeTrace(Trace &trace, const RunSummary &summary)
{
    RunEvent last = trace.events.value(trace.events.size() - 1, {.state = NodeState::Done});
    const bool begun = last.state == NodeState::Working || last.state == NodeState::Retrying;
    if (!begun && last.state != NodeState::Waiting)
        return;
    const QDateTime end = std::max(last.time, summary.started.addMSecs(summary.elapsed.count()));
    last.elapsed += Duration(begun ? last.time.msecsTo(end) : 0);
    last.time = end;
    last.state = NodeState::Cancelled;
    last.blockers.clear();
    last.detail = begun ? Tr::tr("the run was interrupted, so its outcome is unknown")
                        : Tr::tr("the run was interrupted");
    trace.add(last);
}

Diagnostic runIsGone()
{
    return Diagnostic::error("no-such-run", Tr::tr("That run is no longer in the history."),
                             Tr::tr("Only the latest runs are kept. Choose another."));
}

} // namespace

Result<QList<RunSummary>> History::list(const QString &stack)
{
    if (const Status settled = settleInterrupted(); !settled)
        return settled.diagnostics();
    const auto rows =
        m_database.run("SELECT id, outcome, summary FROM runs WHERE stack = ? ORDER BY id DESC", {stack});
    if (!rows)
        return rows.diagnostics();
    QList<RunSummary> runs;
    for (const QVariantList &row : *rows)
        runs += summaryOfRow(row);
    return runs;
}

bool History::wasInterrupted(const StackPlace &place)
{
    if (!settleInterrupted())
        return false;
    const auto rows = m_database.run(
        "SELECT outcome FROM runs WHERE stack = ? AND keystone = ? AND project = ? AND region = ? ORDER BY id DESC LIMIT 1",
        {place.name, place.keystone, place.project, place.region});
    return rows && rows->value(0).value(0) == "interrupted";
}

Result<RunRecord> History::load(qint64 id)
{
    if (const Status settled = settleInterrupted(); !settled)
        return settled.diagnostics();
    const auto rows = m_database.run("SELECT id, outcome, summary, review FROM runs WHERE id = ?", {id});
    const auto traces = m_database.run("SELECT address, body FROM run_traces WHERE run = ?", {id});
    if (!rows || !traces)
        return rows.diagnostics() + traces.diagnostics();
    if (rows->isEmpty())
        return runIsGone();
    RunRecord run{summaryOfRow(rows->first())};
    run.review = runCodec::readReview(columnJson(rows->first()[3]), run.summary);
    if (run.review.changes.isEmpty()) {
        return Diagnostic::error("run-damaged", Tr::tr("The record of that run is damaged."),
                                 Tr::tr("The stack's state is not affected. Choose another run."));
    }
    for (const QVariantList &row : *traces) {
        const QString address = row[0].toString();
        Trace &trace = run.traces[address] = runCodec::readTrace(columnJson(row[1]), address);
        if (run.summary.outcome == RunSummary::Outcome::Interrupted)
            closeTrace(trace, run.summary);
    }
    return run;
}

Result<Estimates> History::estimates(const StackPlace &place)
{
    const auto rows = m_database.run("SELECT stack, body FROM run_times JOIN runs ON id = run"
                                     " WHERE keystone = ? AND region = ? ORDER BY id DESC LIMIT ?",
                                     {place.keystone, place.region, mostRuns});
    if (!rows)
        return rows.diagnostics();
    Estimates estimates;
    for (const QVariantList &row : *rows)
        estimates.learn(runCodec::readTimes(columnJson(row[1])), row[0] == place.name);
    return estimates;
}

Result<std::shared_ptr<QLockFile>> History::begin(RunRecord &run, const StackPlace &place,
                                                  const Redactor &redactor)
{
    std::shared_ptr<QLockFile> lock;
    const QString review = cleanColumn(runCodec::write(run.review), redactor);
    const Status begun = m_database.transaction([&]() -> Status {
        if (Status settled = settleInterrupted(); !settled)
            return settled;
        const auto added =
            m_database.run("INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, 'running', ?, ?, ?) RETURNING id",
                           {place.name, place.keystone, place.project, place.region, review.size(),
                            cleanColumn(runCodec::write(run.summary), redactor), review});
        if (!added)
            return added.diagnostics();
        run.summary.id = added->first()[0].toLongLong();
        // Before anyone can see the row.
        const auto taken = m_directory->lock(runLockName(run.summary.id));
        if (!taken)
            return taken.diagnostics();
        lock = *taken;
        return prune(run.summary.id);
    });
    if (!begun)
        return begun.diagnostics();
    return lock;
}

Status History::save(const RunRecord &run, const QSet<QString> &addresses, const Redactor &redactor,
                     const StepTimes *times)
{
    const qint64 id = run.summary.id;
    QList<std::pair<QString, QVariantList>> statements{
        {"UPDATE runs SET outcome = ?, summary = ? WHERE id = ?",
         {runCodec::outcomeName(run.summary.outcome), cleanColumn(runCodec::write(run.summary), redactor),
          id}}};
    for (const QString &address : addresses)
        statements.append({"INSERT OR REPLACE INTO run_traces VALUES (?, ?, ?)",
                           {id, address, cleanColumn(runCodec::write(run.traces[address]), redactor)}});
    if (times) {
        statements.append({"INSERT INTO run_times VALUES (?, ?)", {id, columnText(runCodec::write(*times))}});
        statements.append(
            {"UPDATE runs SET size = size + (SELECT TOTAL(LENGTH(body)) FROM run_traces WHERE run = id) WHERE id = ?",
             {id}});
    }
    return m_database.transaction([&]() -> Status {
        for (const auto &[sql, values] : std::as_const(statements)) {
            if (const auto done = m_database.run(sql, values); !done)
                return done.diagnostics();
        }
        return Done{};
    });
}

Status History::scrub(const QString &stack, const Redactor &redactor)
{
    const auto scrubColumn = [&](const QString &table, const QString &column, const QString &run) -> Status {
        const auto rows = m_database.run(
            QStringLiteral("SELECT rowid, %2 FROM %1 WHERE %3 IN (SELECT id FROM runs WHERE stack = ?)")
                .arg(table, column, run),
            {stack});
        if (!rows)
            return rows.diagnostics();
        for (const QVariantList &row : *rows) {
            // Parsing is the slow part, and a label within JSON is escaped twice.
            const QString text = row[1].toString();
            if (!text.contains("\\\\") && redactor.clean(text) == text)
                continue;
            const QString clean = cleanColumn(columnJson(text), redactor);
            const QString update = QStringLiteral("UPDATE %1 SET %2 = ? WHERE rowid = ?").arg(table, column);
            if (Status done = clean == text ? Done{} : succeeded(m_database.run(update, {clean, row[0]}));
                !done)
                return done;
        }
        return Done{};
    };
    return m_database.transaction([&] {
        Status done = scrubColumn("runs", "summary", "id");
        if (done)
            done = scrubColumn("runs", "review", "id");
        return done ? scrubColumn("run_traces", "body", "run") : done;
    });
}

/// Only a run's death frees its lock while its row says that it is running.
Status History::settleInterrupted()
{
    const auto rows = m_database.run("SELECT id FROM runs WHERE outcome = 'running'");
    if (!rows)
        return rows.diagnostics();
    for (const QVariantList &row : *rows) {
        if (!m_directory->lock(runLockName(row[0].toLongLong())))
            continue;
        const auto done = m_database.run(
            "UPDATE runs SET outcome = 'interrupted' WHERE id = ? AND outcome = 'running'", row);
        if (!done)
            return done.diagnostics();
    }
    return Done{};
}

Status History::prune(qint64 newest)
{
    // The run before the newest stays whatever its size.
    return succeeded(m_database.run(
        "DELETE FROM runs WHERE id IN (SELECT id FROM (SELECT id, ROW_NUMBER() OVER newer AS place,"
        " SUM(size) OVER newer AS total FROM runs WHERE (stack, keystone, project, region) ="
        " (SELECT stack, keystone, project, region FROM runs WHERE id = ?) WINDOW newer AS (ORDER BY id DESC))"
        " WHERE place > ? OR (place > 2 AND total > ?))",
        {newest, mostRuns, mostCharacters}));
}

Result<QList<RunSummary>> pastRuns(const StackOptions &options, const QString &stack)
{
    if (!StateDirectory::exists(options.statePath()))
        return QList<RunSummary>();
    const auto directory = StateDirectory::open(options.statePath());
    if (!directory)
        return directory.diagnostics();
    return History(directory->get()).list(stack);
}

Result<RunRecord> pastRun(const StackOptions &options, qint64 id)
{
    if (!StateDirectory::exists(options.statePath()))
        return runIsGone();
    const auto directory = StateDirectory::open(options.statePath());
    if (!directory)
        return directory.diagnostics();
    return History(directory->get()).load(id);
}

} // namespace sw
