#include "model/Limits.h"
#include "model/Translation.h"
#include "model/convert/Passes.h"

#include <QRegularExpression>

#include <algorithm>

namespace sw::convert {
namespace {

/// Under a secret's name stand also switches, paths to it, and the shell's ways to get it.
bool couldBeSecret(const QString &text)
{
    static const QRegularExpression other(R"(\A(\s*|true|false|yes|no|none|null|(~|\.\.?)?/[\w./-]+)\z)",
                                          QRegularExpression::CaseInsensitiveOption);
    return !other.match(text).hasMatch();
}

bool isSecretScalar(const Node &node)
{
    return (node.form == Node::Form::Text || node.form == Node::Form::Plain) && couldBeSecret(node.text);
}

bool holdsConstant(const Node &node)
{
    return isSecretScalar(node) || std::ranges::any_of(node.members, holdsConstant);
}

/// The last group of a match is the secret, and "name" what the text calls it.
const QRegularExpression &secretsInText()
{
    static const QRegularExpression pattern(
        R"re((-----BEGIN [A-Z ]*PRIVATE KEY-----[\w\s+/=:,\\-]*?-----END [A-Z ]*PRIVATE KEY-----))re"
        R"re(|(?<![\w$-])(?!NOPASSWD|chpasswd)(?<name>[\w-]{0,40}(?i:password|passwd|secret|token|api_?key)))re"
        R"re(["']?(?:=|[ ]=[ ]|:[ ]+)(?:"([^"\n$`\\]+)"|'([^'\n$]+)')re"
        R"re(|([^\s"'$`\\<>(){}\[\]|;&,]{4,})(?=[ ]*(?:\n|\z)|[ ]+[-#&|\\]|[;"'])))re");
    return pattern;
}

QString secretIn(const QRegularExpressionMatch &match, qsizetype *start = nullptr)
{
    const int group = match.lastCapturedIndex();
    if (start)
        *start = match.capturedStart(group);
    return match.captured(group);
}

bool holdsSecretText(const Node &node)
{
    for (const QRegularExpressionMatch &match : secretsInText().globalMatch(node.text)) {
        if (couldBeSecret(secretIn(match)))
            return true;
    }
    return std::ranges::any_of(node.members, [](const Node &member) {
        return (namesSecret(member.key) && isSecretScalar(member)) || holdsSecretText(member);
    });
}

bool isSensitive(const Node *variable)
{
    const Node *flag = variable ? variable->find("sensitive") : nullptr;
    return flag && flag->text == u"true";
}

Diagnostic secretWithheld(const QString &variable, const SourceLocation &place)
{
    return Diagnostic::warning(
        "secret-withheld",
        Tr::tr("A secret was not copied: the variable \"%1\" stands for it, and has no value").arg(variable),
        Tr::tr("Give it with STACKWRIGHT_VAR_%1, or in a file for --var-file.").arg(variable), place);
}

class SecretFinder {
public:
    SecretFinder(Draft &draft, DraftFile &file) : m_draft(draft), m_file(file) {}

    void run()
    {
        for (Node &variable : m_file.variables.members)
            clearVariable(variable);
        for (Node &resource : m_file.resources.members) {
            const DraftFile *callee = m_draft.calleeOf(m_file, resource);
            Node *inputs = resource.find("inputs");
            if (!callee || !inputs)
                continue;
            for (Node &input : inputs->members) {
                if (isSensitive(callee->variables.find(input.key)) && isSecretScalar(input))
                    replace(input, input.key, resource.origin);
            }
        }
        for (Node *section : {&m_file.locals, &m_file.resources, &m_file.outputs}) {
            for (Node &member : section->members)
                search(member, member.key, {});
        }
        for (Node *section : {&m_file.variables, &m_file.locals, &m_file.resources, &m_file.outputs})
            clearComments(*section);
        clearComment(m_file.comment);
    }

private:
    void clearVariable(Node &variable)
    {
        const auto isSecret = [&](const Node &value) {
            return holdsSecretText(value) || (namesSecret(variable.key) && isSecretScalar(value))
                   || (isSensitive(&variable) && holdsConstant(value));
        };
        bool found = false;
        for (Node &environment : m_file.environments.members) {
            Node *values = environment.find("variables");
            if (const Node *value = values ? values->find(variable.key) : nullptr;
                value && isSecret(*value)) {
                values->take(variable.key);
                found = true;
            }
        }
        const Node *fallback = variable.find("default");
        if (!found && !(fallback && isSecret(*fallback)))
            return;
        variable.take("default");
        variable.take("choices");
        variable.set("sensitive", Node::flag(true));
        variable.marks += Tr::tr("Its value in the source is a secret, and was not copied.");
        m_file.withheld += variable.key;
        if (&m_file == &m_draft.stack())
            m_draft.warn(secretWithheld(variable.key, variable.origin));
    }

    void replace(Node &node, const QString &name, const SourceLocation &place)
    {
        node.text =
            "${" + variableFor(node.text, name, node.origin.file.isEmpty() ? place : node.origin) + '}';
        node.form = Node::Form::Template;
    }

    QString variableFor(const QString &secret, const QString &name, const SourceLocation &place)
    {
        if (!m_variables.contains(secret))
            m_variables[secret] = m_draft.withhold(m_file, name, place);
        return m_variables[secret];
    }

    void search(Node &node, const QString &owner, SourceLocation place)
    {
        if (!node.origin.file.isEmpty())
            place = node.origin;
        if (namesSecret(node.key) && isSecretScalar(node))
            return replace(node, node.key == owner ? owner : owner + '_' + node.key, place);
        if (node.form == Node::Form::Text || node.form == Node::Form::Template)
            searchText(node, owner, place);
        for (Node &member : node.members)
            search(member, owner, place);
    }

    void searchText(Node &node, const QString &owner, const SourceLocation &place)
    {
        QStringList runs =
            templateRuns(node.form == Node::Form::Text ? escapedTemplate(node.text) : node.text);
        bool found = false;
        for (qsizetype index = 0; index < runs.size(); ++index) {
            const QString run = runs[index];
            const bool isCode = index % 2 == 1;
            qsizetype shift = 0;
            for (const QRegularExpressionMatch &match : secretsInText().globalMatch(run)) {
                qsizetype start = 0;
                QString secret = secretIn(match, &start);
                const bool isKey = secret.startsWith("-----");
                const bool goesOn = start + secret.size() == run.size() && index + 1 < runs.size();
                // Within code, only what stands in quotes is a constant.
                if (!couldBeSecret(secret) || (!isKey && (goesOn || (isCode && run[start - 1] != '"'))))
                    continue;
                const QString name = isKey ? "private_key" : match.captured("name").toLower();
                const QString code = "${" + variableFor(secret, owner + '_' + name, place) + '}';
                runs[index].replace(start + shift, secret.size(), code);
                shift += code.size() - secret.size();
                found = true;
            }
        }
        if (found) {
            node.form = Node::Form::Template;
            node.text = runs.join(QString());
        }
    }

    static void clearComment(QString &comment)
    {
        const QString original = comment;
        for (const QRegularExpressionMatch &match : secretsInText().globalMatch(original)) {
            if (couldBeSecret(secretIn(match)))
                comment.replace(secretIn(match), "...");
        }
    }

    static void clearComments(Node &node)
    {
        clearComment(node.comment);
        for (Node &member : node.members)
            clearComments(member);
    }

    Draft &m_draft;
    DraftFile &m_file;
    QHash<QString, QString> m_variables; ///< Their code, by the secret.
};

/// Whether any module was given an input.
bool passSecretsDown(Draft &draft, DraftFile &caller)
{
    bool passed = false;
    for (Node &resource : caller.resources.members) {
        const DraftFile *callee = draft.calleeOf(caller, resource);
        for (const QString &name : callee &&callee != &caller ? callee->withheld : QStringList()) {
            Node &inputs = resource["inputs"];
            if (inputs.find(name))
                continue;
            const Node *inner = callee->variables.find(name);
            const QString code = draft.withhold(caller, resource.key + '_' + name, inner->origin);
            if (const Node *type = inner->find("type"))
                caller.variables[caller.withheld.last()].set("type", *type);
            inputs.set(name, Node::expression(code));
            passed = true;
        }
    }
    return passed;
}

} // namespace

bool namesSecret(const QString &name)
{
    static const QRegularExpression secret(
        R"((?<!lock_|ch)(password|passwd|passphrase|secret|token|(api|secret|private|access)[_-]?key)\z)"
        R"(|(\A|[_-])(pass|pwd|pw)\z)",
        QRegularExpression::CaseInsensitiveOption);
    return secret.match(name).hasMatch();
}

QString Draft::withhold(DraftFile &file, const QString &name, const SourceLocation &place)
{
    QStringList taken;
    for (const Node &variable : file.variables.members)
        taken += variable.key;
    // A shell cannot set a variable with a dash in its name.
    const QString key = freeKey(QString(name).replace('-', '_'), taken);
    Node variable = Node::map({{"type", Node::literal("string")}, {"sensitive", Node::flag(true)}});
    variable.comment = Tr::tr("Stands for a secret of the source, which was not copied.");
    variable.origin = place;
    file.variables.set(key, variable);
    file.withheld += key;
    if (&file == &stack())
        warn(secretWithheld(key, place));
    return "var." + key;
}

bool holdsSecret(const Node &node)
{
    return (namesSecret(node.key) && isSecretScalar(node)) || holdsSecretText(node);
}

void withholdSecrets(Draft &draft)
{
    for (DraftFile &file : draft.files())
        SecretFinder(draft, file).run();
    bool passed = true;
    for (int depth = 0; passed && depth <= limits::moduleDepth; ++depth) {
        passed = false;
        for (DraftFile &file : draft.files())
            passed |= passSecretsDown(draft, file);
    }
}

} // namespace sw::convert
