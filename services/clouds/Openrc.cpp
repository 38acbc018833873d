#include "services/clouds/Openrc.h"

#include "model/Translation.h"
#include "services/clouds/ShellWords.h"

#include <QRegularExpression>

namespace sw {
namespace {

/// Follows a script's assignments. Branches, loops and functions are not followed.
class OpenrcReader {
public:
    OpenrcReader(QString file, const QString &home) : m_file(std::move(file)), m_variables{{"HOME", {home}}}
    {
    }

    const ShellVariables &variables() const { return m_variables; }

    void follow(ShellCommand command)
    {
        QList<ShellWord> &words = command.words;
        while (!words.isEmpty() && followKeyword(words.first().text))
            words.removeFirst();
        m_line = command.line;
        m_certain = m_depth == 0 && !command.conditional;
        const QString program = words.value(0).text;
        if (QStringList{"export", "declare", "typeset", "readonly"}.contains(program)
            || std::ranges::all_of(words, isAssignment)) {
            assignAll(words);
        } else if (program == u"read") {
            for (const ShellWord &word : std::as_const(words))
                set(word.text, {.computed = true});
        } else if (program == u"unset" && m_certain) {
            // Horizon's conditional ones only drop what is empty.
            for (const ShellWord &word : std::as_const(words))
                m_variables.remove(word.text);
        } else if (program == u"source" || program == u".") {
            m_warnings += Diagnostic::warning("openrc-not-followed",
                                              Tr::tr("The script reads another file, which was left out"),
                                              Tr::tr("Check that no setting is missing."), {m_file, m_line});
        }
    }

    Result<QJsonObject> settings() const
    {
        static const QRegularExpression askedLater("PASSWORD|SECRET|PASSCODE");
        QJsonObject settings;
        Diagnostics warnings = m_warnings;
        for (const auto &[name, value] : m_variables.asKeyValueRange()) {
            if (!name.startsWith(u"OS_") || (value.text.isEmpty() && !value.computed))
                continue;
            settings[name.mid(3).toLower()] = value.computed ? QJsonValue() : value.text;
            if (value.computed && !name.contains(askedLater)) {
                warnings += Diagnostic::warning(
                    "openrc-computed",
                    Tr::tr("Only running the script would tell %1, so it was left out").arg(name),
                    Tr::tr("Fill it in by hand, or write its value in the file."), {m_file, m_lines[name]});
            }
        }
        return {settings, warnings};
    }

private:
    static bool isAssignment(const ShellWord &word)
    {
        static const QRegularExpression assignment(R"(\A[A-Za-z_]\w*=)");
        return word.text.contains(assignment);
    }

    bool followKeyword(const QString &word)
    {
        if (QStringList{"if", "for", "while", "until", "case", "{"}.contains(word))
            ++m_depth;
        else if (QStringList{"fi", "done", "esac", "}"}.contains(word))
            m_depth = std::max(0, m_depth - 1);
        else
            return QStringList{"then", "else", "elif", "do"}.contains(word);
        return true;
    }

    void assignAll(const QList<ShellWord> &words)
    {
        for (const ShellWord &word : words) {
            if (isAssignment(word))
                set(word.text.section(u'=', 0, 0), {word.text.section(u'=', 1), word.computed});
        }
    }

    void set(const QString &name, const ShellWord &value)
    {
        m_variables[name] = m_certain ? value : ShellWord{.computed = true};
        m_lines[name] = m_line;
    }

    QString m_file;
    ShellVariables m_variables;
    QHash<QString, int> m_lines;
    Diagnostics m_warnings;
    int m_depth = 0;
    int m_line = 0;
    bool m_certain = true; ///< Whether the command at hand is sure to run.
};

} // namespace

Result<QJsonObject> parseOpenrc(const QString &text, const QString &file, const QString &home)
{
    OpenrcReader reader(file, home);
    for (ShellWords script(text, file); !script.atEnd();) {
        const Result<ShellCommand> command = script.next(reader.variables());
        if (!command)
            return command.diagnostics();
        reader.follow(*command);
    }
    return reader.settings();
}

} // namespace sw
