#include "model/yaml/Yaml.h"

#include "model/Translation.h"
#include "model/values/ValueText.h"
#include "model/yaml/TreeBuilder.h"

#include <QRegularExpression>

#include <algorithm>

namespace sw {
namespace {

// Each repair reads the file again, so both their number and the text read for them are bounded.
constexpr int mostRepairs = 500;
constexpr qsizetype mostRepairedCharacters = qsizetype(8) << 20;
constexpr qsizetype longestShownLine = 400;

bool isPrintableInYaml(char16_t unit)
{
    if (unit < 0xA0)
        return (unit >= 0x20 && unit < 0x7F) || unit == '\n' || unit == '\t' || unit == 0x85;
    return unit < 0xFFFE;
}

/// What libyaml would refuse without a place, or take quadratic time over.
std::optional<Diagnostic> screenText(const SourceText &source)
{
    const QStringView text = source.text();
    const char16_t *units = text.utf16();
    for (qsizetype at = 0, size = text.size(); at < size; ++at) {
        if (!isPrintableInYaml(units[at]))
            return Diagnostic::error("yaml-control-character",
                                     Tr::tr("The control character U+%1 is not allowed in YAML")
                                         .arg(int(units[at]), 4, 16, QChar('0')),
                                     Tr::tr("Remove it, or write it as an escape within double quotes."),
                                     source.location(at));
        if (units[at] == '%' && (at == 0 || !QChar::isPrint(units[at - 1]))
            && text.sliced(at).startsWith(u"%TAG") && (at == 0 || units[at - 1] != '\t'))
            return Diagnostic::error("yaml-tag", Tr::tr("YAML tag directives are not supported"),
                                     Tr::tr("Remove this line."), source.location(at));
    }
    return std::nullopt;
}

QString syntaxHint(const SourceText &source, const SyntaxProblem &problem)
{
    const QString line = QString::number(source.location(problem.construct.value_or(problem.offset)).line);
    if (problem.description.contains("end of stream") || problem.description.contains("document indicator"))
        return Tr::tr("Close the quote that opens on line %1.").arg(line);
    if (problem.description.contains("expected ','"))
        return Tr::tr(
                   "Check the commas and brackets from line %1 on. Quote values that hold one of , [ ] { }.")
            .arg(line);
    if (problem.description.contains("escape") || problem.description.contains("hexdecimal"))
        return Tr::tr("Within double quotes, write a backslash as \\\\. Or use single quotes.");
    if (problem.description.contains("expected ':'"))
        return Tr::tr("Write line %1 as \"key: value\", with a space after the colon.").arg(line);
    return Tr::tr("Check the indentation. Quote a value that holds \": \" or starts with a symbol.");
}

Diagnostic syntaxError(const SourceText &source, const SyntaxProblem &problem)
{
    // As editors allow in JSON. One that is indented further is likely in a script.
    static const QRegularExpression slashComment(R"(^ {0,4}//)", QRegularExpression::MultilineOption);
    const QStringView line = source.lineAt(problem.offset);
    const qsizetype lineStart = line.data() - source.text().constData();
    const qsizetype tab = line.indexOf('\t');
    const auto indents = [](QChar character) { return character == ' ' || character == '-'; };
    if (tab >= 0 && lineStart + tab == problem.offset && std::ranges::all_of(line.first(tab), indents))
        return Diagnostic::error("yaml-tab",
                                 Tr::tr("This line is indented with a tab, which YAML does not allow"),
                                 Tr::tr("Indent with spaces."), source.location(problem.offset));
    QString hint = syntaxHint(source, problem);
    // Both come with text that is copied from a web page. The parser trips over a space only further on.
    if (line.startsWith(u"```"))
        hint = Tr::tr("Remove the ``` lines; they are Markdown, not YAML.");
    else if (const qsizetype space = source.text().lastIndexOf(QChar::Nbsp, lineStart + line.size() - 1);
             space >= 0)
        hint += '\n'
                + Tr::tr("Line %1 has a no-break space, which YAML does not take for a space.")
                      .arg(source.location(space).line);
    if (const auto comment = slashComment.match(source.text().first(lineStart + line.size()));
        comment.hasMatch())
        hint += '\n'
                + Tr::tr("Line %1 starts with //, but a comment starts with #.")
                      .arg(source.location(comment.capturedStart()).line);
    // libyaml notices that a key has no colon only at the next token, which may be lines further on.
    const bool lacksColon = problem.construct && problem.description.contains("expected ':'");
    return Diagnostic::error("yaml-syntax", Tr::tr("This is not valid YAML: %1").arg(problem.description),
                             hint, source.location(lacksColon ? *problem.construct : problem.offset));
}

/// One error for each line. `starts` are offsets in the repaired text.
Diagnostics quotingErrors(const SourceText &repaired, const QList<qsizetype> &starts, bool holdsSecrets)
{
    Diagnostics errors;
    for (const qsizetype start : starts) {
        const SourceLocation location = repaired.location(start);
        if (!errors.isEmpty() && errors.last().location.line == location.line)
            continue;
        const QStringView line = repaired.lineAt(start);
        errors +=
            Diagnostic::error("yaml-needs-quotes", Tr::tr("YAML misreads this value unless it is in quotes"),
                              holdsSecrets || line.size() > longestShownLine
                                  ? Tr::tr("Put the value in quotes.")
                                  : Tr::tr("Write the line as:\n%1").arg(line.trimmed()),
                              location);
    }
    return errors;
}

/// Where each value's opening quote stands once they all have quotes.
QList<qsizetype> quotedStarts(const SourceText &before, const SourceText &after,
                              const QList<YamlSpan> &values)
{
    QList<qsizetype> starts;
    qsizetype at = values.first().begin;
    for (const YamlSpan &value : values) {
        while (after.originalOffset(at) < before.originalOffset(value.begin))
            ++at;
        starts += at;
    }
    return starts;
}

} // namespace

bool YamlNode::isNull() const
{
    return isScalar() && plain && (text.isEmpty() || text == u"~" || text == u"null");
}

YamlPtr YamlNode::find(const QString &key) const
{
    const auto entry = std::ranges::find(entries, key, &YamlEntry::key);
    return entry == entries.end() ? nullptr : entry->value;
}

SourceLocation YamlNode::locationAt(qsizetype offset) const
{
    if (!source || runs.isEmpty())
        return location;
    offset = std::clamp<qsizetype>(offset, 0, text.size());
    const YamlRun &run = *std::prev(std::ranges::upper_bound(runs, offset, {}, &YamlRun::textOffset));
    return source->location(std::min(run.sourceOffset + offset - run.textOffset, source->text().size()));
}

YamlPtr parseYaml(const QByteArray &bytes, const QString &file, Diagnostics &diagnostics, bool holdsSecrets)
{
    const auto text = decodeText(bytes, file);
    if (!text) {
        diagnostics += text.diagnostics();
        return nullptr;
    }
    auto source = std::make_shared<const SourceText>(file, *text);
    if (const auto refusal = screenText(*source)) {
        diagnostics += *refusal;
        return nullptr;
    }
    Diagnostics found;
    TreeAttempt attempt = buildYamlTree(source, holdsSecrets);
    for (int repairs = 0; attempt.problem; ++repairs) {
        const auto values =
            findUnquotedValues(source->text(), attempt.problem->resume, attempt.problem->offset);
        if (values.isEmpty()) {
            found += syntaxError(*source, *attempt.problem);
            break;
        }
        const auto repaired = std::make_shared<const SourceText>(withQuotes(*source, values));
        found += quotingErrors(*repaired, quotedStarts(*source, *repaired, values), holdsSecrets);
        if (repairs >= mostRepairs || repairs * text->size() > mostRepairedCharacters) {
            found +=
                Diagnostic::note("yaml-stopped", Tr::tr("The rest of the file was not checked"),
                                 Tr::tr("Correct the errors above and try again."), found.last().location);
            break;
        }
        source = repaired;
        attempt = buildYamlTree(source, holdsSecrets);
    }
    diagnostics += tidied(found + attempt.diagnostics);
    return attempt.root;
}

Value untypedValue(const YamlNode &node)
{
    if (node.isSequence()) {
        Value::List items;
        for (const YamlPtr &item : node.items)
            items += untypedValue(*item);
        return items;
    }
    if (node.isMapping()) {
        Value::Map entries;
        for (const YamlEntry &entry : node.entries)
            entries.insert(entry.key, untypedValue(*entry.value));
        return entries;
    }
    if (!node.plain)
        return node.text;
    if (node.isNull())
        return {};
    if (node.text == u"true" || node.text == u"false")
        return node.text == u"true";
    const auto number = parseNumber(node.text);
    return number && numberText(*number) == node.text ? Value(*number) : Value(node.text);
}

} // namespace sw
