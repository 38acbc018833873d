#include "services/ssh/ConfigReader.h"

#include "model/Translation.h"
#include "services/ssh/HostPatterns.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextStream>

namespace sw::ssh {
namespace {

constexpr int deepestInclude = 16;

/// Splits as OpenSSH does. Nothing if a quote is left open.
std::optional<QStringList> configWords(const QString &text)
{
    QStringList words;
    QChar quote;
    bool inWord = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar character = text[at];
        if (quote.isNull() && character.isSpace()) {
            inWord = false;
            continue;
        }
        if (!inWord && character == '#')
            break;
        if (!std::exchange(inWord, true))
            words.append(QString());
        const QStringView escapable = quote.isNull() ? u"'\"\\ " : u"'\"\\";
        if (character == '\\' && at + 1 < text.size() && escapable.contains(text[at + 1]))
            words.last() += text[++at];
        else if (quote.isNull() && (character == '"' || character == '\''))
            quote = character;
        else if (!quote.isNull() && character == quote)
            quote = {};
        else
            words.last() += character;
    }
    return quote.isNull() ? std::optional(words) : std::nullopt;
}

QStringList filesMatching(const QString &pattern)
{
    static const QRegularExpression wildcard("[*?[]");
    QStringList paths{QString()};
    for (const QString &part : pattern.split('/')) {
        QStringList longer;
        for (const QString &folder : std::as_const(paths)) {
            const auto filter = QDir::AllEntries | QDir::NoDotAndDotDot | QDir::CaseSensitive
                                | (part.startsWith('.') ? QDir::Hidden : QDir::Filter{});
            const QStringList names = part.contains(wildcard)
                                          ? QDir(folder).entryList({part}, filter, QDir::Name)
                                          : QStringList{part};
            for (const QString &name : names)
                longer.append(folder + name + '/');
        }
        paths = longer;
    }
    for (QString &path : paths)
        path.chop(1);
    return paths;
}

class ConfigReader {
public:
    ConfigReader(QString name, QString home) : m_name(std::move(name)), m_home(std::move(home)) {}

    Result<HostSettings> read()
    {
        readFile(m_home + "/.ssh/config", {}, 0);
        if (hasErrors(m_diagnostics))
            return m_diagnostics;
        return {m_settings, m_diagnostics};
    }

private:
    struct Block {
        bool applies = true;
        /// A Match line that cannot be decided without running something or connecting.
        std::optional<SourceLocation> doubt;
    };

    void readFile(const QString &path, const Block &outer, int depth)
    {
        static const QRegularExpression setting(R"(^\s*([^\s=#]+)\s*=?\s*(.*)$)");
        QFile file(path);
        if (!QFileInfo(path).isFile())
            return;
        if (!file.open(QIODevice::ReadOnly)) {
            m_diagnostics.append(Diagnostic::warning("ssh-config-unreadable",
                                                     Tr::tr("%1 cannot be read").arg(path),
                                                     Tr::tr("Check its permissions."), {path}));
            return;
        }
        QTextStream lines(&file);
        Block block = outer;
        SourceLocation location{path, 0, 1};
        for (QString line; !hasErrors(m_diagnostics) && lines.readLineInto(&line);) {
            ++location.line;
            const auto parts = setting.match(line);
            const QString keyword = parts.captured(1).toLower();
            const bool startsBlock = keyword == "host" || keyword == "match";
            if (!startsBlock && !(block.applies && (keyword == "include" || !slotOf(keyword).isEmpty())))
                continue;
            const auto words = keyword == "proxycommand" ? QStringList{parts.captured(2).trimmed()}
                                                         : configWords(parts.captured(2));
            if (!words || words->isEmpty()) {
                m_diagnostics.append(badConfigLine(
                    (words ? Tr::tr("%1 has no value") : Tr::tr("%1 has a quote that is not closed"))
                        .arg(parts.captured(1)),
                    location));
            } else if (startsBlock) {
                block =
                    keyword == "host" ? Block{matchesPatterns(m_name, *words)} : matchBlock(*words, location);
                block.doubt = outer.doubt ? outer.doubt : block.doubt;
            } else if (keyword == "include") {
                include(*words, block, location, depth);
            } else {
                take({parts.captured(1), words->first(), location}, words->size(), block);
            }
        }
    }

    void include(const QStringList &patterns, const Block &block, const SourceLocation &location, int depth)
    {
        if (depth == deepestInclude) {
            m_diagnostics.append(badConfigLine(Tr::tr("Include goes round in a loop"), location));
            return;
        }
        for (const QString &written : patterns) {
            const QString pattern = QDir::fromNativeSeparators(written);
            const QString full = pattern.startsWith("~/") ? m_home + pattern.sliced(1)
                                                          : QDir(m_home + "/.ssh").filePath(pattern);
            for (const QString &path : filesMatching(full))
                readFile(path, block, depth + 1);
        }
    }

    Block matchBlock(QStringList words, const SourceLocation &location) const
    {
        Block block;
        while (!words.isEmpty()) {
            QString criterion = words.takeFirst().toLower();
            const bool negated = criterion.startsWith('!');
            criterion.remove(0, negated ? 1 : 0);
            const bool standsAlone = criterion == "all" || criterion == "canonical" || criterion == "final";
            const QString argument = criterion.contains('=')          ? criterion.section('=', 1)
                                     : standsAlone || words.isEmpty() ? QString()
                                                                      : words.takeFirst().toLower();
            criterion = criterion.section('=', 0, 0);
            QString name = m_name;
            if (criterion == "host" && m_settings.first.contains("hostname"))
                name = QString(m_settings.first["hostname"].value).replace("%h", m_name);
            if (criterion != "all" && criterion != "host" && criterion != "originalhost")
                block.doubt = location;
            else if ((criterion == "all" || matchesPatterns(name.toLower(), argument.split(','))) == negated)
                return {.applies = false};
        }
        return block;
    }

    static QString slotOf(const QString &keyword)
    {
        static const QStringList known{"hostname",
                                       "user",
                                       "port",
                                       "identityfile",
                                       "identitiesonly",
                                       "hostkeyalias",
                                       "certificatefile",
                                       "identityagent",
                                       "pkcs11provider",
                                       "canonicalizehostname"};
        if (keyword == "proxyjump" || keyword == "proxycommand")
            return "proxy";
        return known.contains(keyword) ? keyword : QString();
    }

    void take(const ConfigLine &line, qsizetype wordCount, const Block &block)
    {
        const QString slot = slotOf(line.keyword.toLower());
        if (m_settings.first.contains(slot))
            return;
        if (block.doubt) {
            if (!m_diagnostics.isEmpty() && m_diagnostics.last().location == *block.doubt)
                return;
            m_diagnostics.append(Diagnostic::warning(
                "ssh-config-match",
                Tr::tr("This Match block is skipped, though it may set %1 for %2").arg(line.keyword, m_name),
                Tr::tr(
                    "Only `Match all`, `host` and `originalhost` are followed. If the setting is needed, put it "
                    "in a Host block or under `ssh` in the stack file."),
                *block.doubt));
        } else if (wordCount > 1) {
            m_diagnostics.append(badConfigLine(
                Tr::tr("%1 takes one value; one with spaces needs quotes").arg(line.keyword), line.location));
        } else if (slot == "identityfile") {
            m_settings.identityFiles.append(line);
        } else {
            m_settings.first.insert(slot, line);
        }
    }

    QString m_name;
    QString m_home;
    HostSettings m_settings;
    Diagnostics m_diagnostics;
};

} // namespace

Result<HostSettings> readHostSettings(const QString &name, const QString &home)
{
    return ConfigReader(name, home).read();
}

Diagnostic badConfigLine(const QString &message, const SourceLocation &location)
{
    return Diagnostic::error("ssh-config-invalid", message,
                             Tr::tr("Correct this line; `man ssh_config` describes it."), location);
}

} // namespace sw::ssh
