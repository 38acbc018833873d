#include "model/Limits.h"
#include "model/Translation.h"
#include "model/convert/Passes.h"
#include "model/convert/SecretText.h"

#include <QRegularExpression>

#include <algorithm>

namespace sw::convert {
namespace {

bool isSecretScalar(const Node &node)
{
    return (node.form == Node::Form::Text || node.form == Node::Form::Plain) && couldBeSecret(node.text);
}

bool holdsConstant(const Node &node)
{
    return isSecretScalar(node) || std::ranges::any_of(node.members, holdsConstant);
}

/// Under other names of secrets, a list or a map is likelier to hold settings than the secrets themselves.
bool namesPasswords(const QString &name)
{
    static const QRegularExpression passwords(R"((passwords?|passphrases?|tokens|api_?keys)\z)",
                                              QRegularExpression::CaseInsensitiveOption);
    return passwords.match(name).hasMatch();
}

bool isSecretByName(const QString &name, const Node &value)
{
    return value.members.empty() ? namesSecret(name) && isSecretScalar(value)
                                 : namesPasswords(name) && holdsConstant(value);
}

bool holdsSecretText(const Node &node)
{
    return !secretsIn(node.text).isEmpty() || std::ranges::any_of(node.members, [](const Node &member) {
        return isSecretByName(member.key, member) || holdsSecretText(member);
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
                if (isSensitive(callee->variables.find(input.key)))
                    replace(input, input.key, resource.origin);
            }
        }
        for (Node &output : m_file.outputs.members) {
            if (Node *value = output.find("value");
                value && (isSensitive(&output) || namesSecret(output.key)) && isSecretScalar(*value))
                replace(*value, output.key, output.origin);
        }
        for (Node *section : {&m_file.locals, &m_file.resources, &m_file.outputs}) {
            for (Node &member : section->members) {
                if (section == &m_file.locals || !member.isMap()) {
                    search(member, member.key, {});
                    continue;
                }
                // Whatever it is called, a resource's or an output's map holds settings.
                for (Node &setting : member.members)
                    search(setting, member.key, member.origin);
            }
        }
        for (Node *section : {&m_file.variables, &m_file.locals, &m_file.resources, &m_file.outputs})
            clearComments(*section);
        clearComment(m_file.comment);
    }

private:
    void clearVariable(Node &variable)
    {
        const auto isSecret = [&](const Node &value) {
            return holdsSecretText(value) || isSecretByName(variable.key, value)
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

    /// Each constant within.
    void replace(Node &node, const QString &name, const SourceLocation &place)
    {
        for (Node &member : node.members)
            replace(member, member.key.isEmpty() ? name : name + '_' + member.key, place);
        if (!isSecretScalar(node))
            return;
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
        if (isSecretByName(node.key, node))
            replace(node, node.key == owner ? owner : owner + '_' + node.key, place);
        if (Node *logins = node.key == u"chpasswd" ? node.find("list") : nullptr) {
            searchText(*logins, owner, place, Surroundings::Logins);
            for (Node &login : logins->members)
                searchText(login, owner, place, Surroundings::Logins);
        }
        searchText(node, owner, place, Surroundings::Text);
        for (Node &member : node.members)
            search(member, owner, place);
    }

    void searchText(Node &node, const QString &owner, const SourceLocation &place, Surroundings ofText)
    {
        if (node.form != Node::Form::Text && node.form != Node::Form::Template)
            return;
        QStringList runs =
            templateRuns(node.form == Node::Form::Text ? escapedTemplate(node.text) : node.text);
        const Surroundings ofCode = namesSecret(node.key) ? Surroundings::SecretCode : Surroundings::Code;
        bool found = false;
        for (qsizetype index = 0; index < runs.size(); ++index) {
            const QString run = runs[index];
            qsizetype shift = 0;
            for (const SecretSpan &secret : secretsIn(run, index % 2 == 1 ? ofCode : ofText)) {
                const bool goesOn =
                    secret.start + secret.text.size() == run.size() && index + 1 < runs.size();
                if (goesOn && !secret.text.startsWith("-----"))
                    continue;
                const QString code = "${" + variableFor(secret.text, owner + '_' + secret.name, place) + '}';
                runs[index].replace(secret.start + shift, secret.text.size(), code);
                shift += code.size() - secret.text.size();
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
        for (const SecretSpan &secret : secretsIn(comment))
            comment.replace(secret.text, "...");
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
        R"((?<!lock_|ch)(password|passwd|passphrase|secret|token|(api|secret|private|access)[_-]?key))"
        R"((_?\d+|_(hash|prod|production|staging|test|dev))?\z)"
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
    return isSecretByName(node.key, node) || holdsSecretText(node);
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
