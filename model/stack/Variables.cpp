#include "model/stack/Variables.h"

#include "model/Translation.h"
#include "model/diagnostics/Suggestion.h"
#include "model/expressions/FileQueries.h"
#include "model/stack/VariableChecks.h"
#include "model/values/ValueText.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>

namespace sw {
namespace {

class VariableBinder {
public:
    VariableBinder(Inputs &inputs, const VariableSources &sources, Diagnostics &diagnostics)
        : m_inputs(inputs), m_sources(sources), m_diagnostics(diagnostics)
    {
        for (const Variable &variable : inputs.stack->variables)
            m_names += variable.name;
        m_scope = {.lookup = [this](const QString &root) { return lookup(root); },
                   .readFile = [&inputs](const QString &path) { return inputs.files->read(path); },
                   .budget = &m_budget,
                   .absolutePath = [&inputs](const QString &path) { return inputs.files->absolute(path); },
                   .files = inputs.files->queries()};
    }

    void bind()
    {
        chooseEnvironment();
        for (const QString &file : m_sources.files)
            readVariableFile(file);
        for (auto typed = m_sources.typed.cbegin(); typed != m_sources.typed.cend(); ++typed) {
            if (!m_names.contains(typed.key()))
                m_diagnostics += unknownVariable(typed.key(), {m_inputs.stack->file});
        }
        for (const Variable &variable : m_inputs.stack->variables)
            bindOne(variable);
        m_variables = Value(m_inputs.variables);
        for (const Variable &variable : m_inputs.stack->variables)
            checkRules(variable);
    }

private:
    std::optional<Value> lookup(const QString &root) const
    {
        if (root == "path")
            return Value::Map{{"root", m_inputs.files->directory()}, {"module", m_inputs.files->directory()}};
        return root == "var" ? m_variables : std::nullopt;
    }

    Diagnostic unknownVariable(const QString &name, const SourceLocation &location) const
    {
        return Diagnostic::error("unknown-variable", Tr::tr("The stack has no variable \"%1\".").arg(name),
                                 suggestion(name, m_names), location);
    }

    void chooseEnvironment()
    {
        QStringList names;
        for (const Environment &environment : m_inputs.stack->environments) {
            names += environment.name;
            if (environment.name == m_sources.environment)
                m_inputs.environment = environment;
        }
        if (m_inputs.environment.name != m_sources.environment) {
            m_diagnostics +=
                Diagnostic::error("unknown-environment",
                                  Tr::tr("The stack has no environment \"%1\".").arg(m_sources.environment),
                                  suggestion(m_sources.environment, names), {m_inputs.stack->file});
        }
    }

    void readVariableFile(const QString &file)
    {
        const auto bytes = readUserFile(file);
        m_diagnostics += bytes.diagnostics();
        const YamlPtr root = bytes ? parseYaml(*bytes, file, m_diagnostics, true) : nullptr;
        if (!root || root->isNull())
            return;
        if (!root->isMapping()) {
            m_diagnostics += Diagnostic::error(
                "wrong-type", Tr::tr("A variable file must be a YAML or JSON map of names and values."),
                Tr::tr("Write lines such as \"servers: 3\"."), root->location);
        }
        for (const YamlEntry &entry : root->entries) {
            if (m_names.contains(entry.key))
                m_fromFiles[entry.key] = {untypedValue(*entry.value), file, entry.value->location};
            else if (!isUsersKey(entry.key))
                m_diagnostics += unknownVariable(entry.key, entry.keyLocation);
        }
    }

    static Value readTyped(const Variable &variable, const QString &text)
    {
        const bool isAny = variable.type.base == VariableType::Base::Any;
        const bool looksLikeCollection = text.startsWith('[') || text.startsWith('{');
        if (variable.type.isCollection() || (isAny && looksLikeCollection)) {
            Diagnostics problems;
            const YamlPtr root = parseYaml(text.toUtf8(), variable.name, problems, true);
            return root && !root->isScalar() && !hasErrors(problems) ? untypedValue(*root) : Value(text);
        }
        if (!isAny || text.isEmpty())
            return text;
        YamlNode scalar;
        scalar.text = text;
        scalar.plain = true;
        return untypedValue(scalar);
    }

    std::optional<Offer> untypedOffer(const Variable &variable, Diagnostics &diagnostics)
    {
        if (m_fromFiles.contains(variable.name))
            return m_fromFiles[variable.name];
        if (const QString name = "STACKWRIGHT_VAR_" + variable.name; m_sources.process.contains(name))
            return Offer{readTyped(variable, m_sources.process.value(name)), name, variable.location};
        const TemplatePtr written = m_inputs.environment.variables.value(variable.name, variable.fallback);
        if (!written)
            return std::nullopt;
        const QString origin = written == variable.fallback
                                   ? Tr::tr("its default")
                                   : Tr::tr("the environment \"%1\"").arg(m_inputs.environment.name);
        return Offer{evaluate(*written, m_scope, diagnostics), origin, written->location};
    }

    void bindOne(const Variable &variable)
    {
        const Marks marks{.sensitive = variable.sensitive};
        const bool typed = m_sources.typed.contains(variable.name);
        if (typed || m_fromFiles.contains(variable.name))
            m_inputs.given += variable.name;
        Diagnostics ignored;
        std::optional<Offer> offer = untypedOffer(variable, typed ? ignored : m_diagnostics);
        if (offer)
            m_inputs.fallbacks[variable.name] = offer->value.withMarks(marks);
        if (typed)
            offer = Offer{readTyped(variable, m_sources.typed[variable.name]), Tr::tr("what was typed"),
                          variable.location};
        if (offer)
            offer->value = offer->value.withMarks(marks);
        else
            m_inputs.missing += variable.name;
        m_inputs.variables[variable.name] =
            (offer ? checkedValue(variable, *offer, m_diagnostics) : Value::unknown()).withMarks(marks);
    }

    void checkRules(const Variable &variable)
    {
        for (const VariableRule &rule : variable.rules) {
            const Value verdict = evaluate(*rule.condition, m_scope, m_diagnostics);
            m_diagnostics += judgeRule(variable, rule, verdict);
        }
    }

    Inputs &m_inputs;
    const VariableSources &m_sources;
    Diagnostics &m_diagnostics;
    QStringList m_names;
    QMap<QString, Offer> m_fromFiles;
    std::optional<Value> m_variables; ///< Only validations may refer to variables.
    EvaluationBudget m_budget;
    Scope m_scope;
};

} // namespace

StackFiles::StackFiles(const QString &stackFile, const QProcessEnvironment &process)
    : m_directory(QFileInfo(stackFile).absolutePath()), m_home(process.value("HOME", QDir::homePath())),
      m_queries(std::make_shared<FileQueries>())
{
}

QString StackFiles::absolute(const QString &path) const
{
    const bool inHome = path == "~" || path.startsWith("~/");
    return QDir::cleanPath(inHome ? m_home + path.mid(1) : QDir(m_directory).filePath(path));
}

Result<QString> StackFiles::read(const QString &path)
{
    const QString absolute = this->absolute(path);
    if (m_texts.contains(absolute))
        return m_texts[absolute];
    const auto bytes = readUserFile(absolute);
    if (!bytes)
        return bytes.diagnostics();
    m_size += bytes->size();
    if (m_size > limits::stackWeight) {
        return Diagnostic::error(
            "file-too-large",
            Tr::tr("The stack reads more than %1 MiB of files.").arg(limits::stackWeight >> 20),
            Tr::tr("Read fewer or smaller files."));
    }
    auto text = decodeText(*bytes, absolute);
    if (text)
        m_texts[absolute] = *text;
    return text;
}

QByteArray StackFiles::digest() const
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QString &text : m_texts)
        hash.addData(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256));
    hash.addData(m_queries->digest());
    return hash.result();
}

Inputs bindVariables(std::shared_ptr<const Stack> stack, const VariableSources &sources,
                     Diagnostics &diagnostics)
{
    Inputs inputs{.stack = stack, .files = std::make_shared<StackFiles>(stack->file, sources.process)};
    VariableBinder(inputs, sources, diagnostics).bind();
    return inputs;
}

Diagnostics missingVariables(const Inputs &inputs)
{
    if (!inputs.stack)
        return {};
    Diagnostics errors;
    for (const Variable &variable : inputs.stack->variables) {
        if (inputs.missing.contains(variable.name)) {
            errors += Diagnostic::error(
                "missing-variable", Tr::tr("The variable \"%1\" has no value.").arg(variable.name),
                Tr::tr("Give it with --var %1=VALUE, --var-file or STACKWRIGHT_VAR_%1, or add a default.")
                    .arg(variable.name),
                variable.location);
        }
    }
    return errors;
}

} // namespace sw
