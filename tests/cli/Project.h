#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <memory>

namespace sw::test {

/// How a program ended.
struct Outcome {
    int status = -1; ///< -1 when it crashed or did not end.
    QString out;
    QString err;

    QJsonObject json() const;
    /// One object for each line.
    QList<QJsonObject> events() const;
    /// The codes of the diagnostics on stderr.
    QStringList codes() const;
};

/// A program under way.
class Running {
public:
    Running(const QStringList &command, const QString &folder, const QProcessEnvironment &environment);

    /// Waits for a line of stdout to match. False if the program ends first.
    bool waitForLine(const QString &pattern);
    bool waitForError(const QString &text);
    qint64 processId() const { return m_process.processId(); }
    bool hasEnded() const { return m_process.state() == QProcess::NotRunning; }
    void kill() { m_process.kill(); }
    Outcome finish(const QByteArray &input = {});

private:
    bool waitFor(QProcess::ProcessChannel channel, const QString &pattern);
    void collect();

    QProcess m_process;
    QByteArray m_out;
    QByteArray m_err;
};

/// A folder with a stack file in it, and the real `stackwright` to run there. Nothing of the user's own
/// clouds, variables or keychain is within its reach.
class Project {
public:
    explicit Project(const QByteArray &stack);

    QString path(const QString &name) const { return m_folder.filePath(name); }
    void write(const QByteArray &stack) const;
    /// Every file in the state folder.
    QStringList stateFiles() const;

    /// "plan --json" runs `stackwright plan stack.yaml --json`, with `options`.
    Outcome run(const QString &words, const QByteArray &input = {}) const;
    std::unique_ptr<Running> start(const QString &words) const;
    /// The same command as "$@" of a shell script.
    Outcome runInShell(const QString &script, const QString &words) const;
    QStringList command(const QString &words) const;

    QStringList options{"--cloud", "sandbox"};
    QProcessEnvironment environment;

private:
    QTemporaryDir m_folder;
};

QJsonObject changeCounts(int create, int update, int replace, int remove);

} // namespace sw::test

#define VERIFY_STATUS(outcome, expected)                                                                     \
    do {                                                                                                     \
        const sw::test::Outcome &checkedOutcome = (outcome);                                                 \
        QVERIFY2(checkedOutcome.status == (expected),                                                        \
                 qPrintable(QString::number(checkedOutcome.status) + '\n' + checkedOutcome.err               \
                            + checkedOutcome.out.right(1500)));                                              \
    } while (false)

#define VERIFY_CONTAINS(text, part) QVERIFY2((text).contains(part), qPrintable(text))
