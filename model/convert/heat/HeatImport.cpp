#include "model/convert/heat/HeatImport.h"

#include "model/Limits.h"
#include "model/Translation.h"
#include "model/convert/heat/Translator.h"

#include <QDir>
#include <QRegularExpression>

namespace sw::convert::heat {
namespace {

bool isUrl(const QString &path)
{
    static const QRegularExpression scheme(R"(\A[A-Za-z][A-Za-z0-9+.-]+://)");
    return path.contains(scheme);
}

Result<QString> versionOf(const YamlPtr &root)
{
    static const QMap<QString, QString> releases{{"newton", "2016-10-14"}, {"ocata", "2017-02-24"},
                                                 {"pike", "2017-09-01"},   {"queens", "2018-03-02"},
                                                 {"rocky", "2018-08-31"},  {"wallaby", "2021-04-16"}};
    static const QStringList earlier{"2013-05-23", "2014-10-16", "2015-04-30", "2015-10-15", "2016-04-08"};
    const YamlPtr given = child(root, "heat_template_version");
    if (!given) {
        const bool isCfn =
            child(root, "AWSTemplateFormatVersion") || child(root, "HeatTemplateFormatVersion");
        return Diagnostic::error(
            "not-a-template",
            isCfn ? Tr::tr("This template is in CloudFormation's format, not in HOT")
                  : Tr::tr("This file has no \"heat_template_version\", so it is not a Heat template"),
            isCfn ? Tr::tr("Only HOT can be imported.")
                  : Tr::tr("Name the template itself, and give an environment file with --environment."),
            {root->location.file, 1, 1});
    }
    const QString date = releases.value(given->text, given->text);
    if (earlier.contains(date) || !releases.key(date).isEmpty())
        return date;
    return Diagnostic::error(
        "unsupported-version", Tr::tr("HOT has no version \"%1\"").arg(given->text.left(40)),
        Tr::tr("Use one from 2013-05-23 to 2021-04-16, or its release's name."), given->location);
}

void convertConditions(Sheet &sheet)
{
    const YamlPtr section = child(sheet.root, "conditions");
    for (const YamlEntry &entry : entriesOf(section)) {
        try {
            Node &local = sheet.file.locals.set(
                sheet.conditions[entry.key], Translator(sheet, entry.key).condition(entry.value).written());
            local.comment = commentOf(*section, entry);
            local.origin = entry.keyLocation;
            local.title = "conditions." + entry.key;
        } catch (const Unsupported &problem) {
            sheet.import.draft.leaveOut(sheet.file.locals,
                                        {"conditions." + entry.key, problem.why, entry.keyLocation});
        }
    }
}

void convertOutput(Sheet &sheet, const YamlNode &section, const YamlEntry &entry)
{
    const QString title = "outputs." + entry.key;
    try {
        Translator translator(sheet, entry.key);
        const YamlPtr condition = child(entry.value, "condition");
        translator.assume(condition);
        Term value = translator.value(child(entry.value, "value"));
        if (condition)
            value = choose(translator.condition(condition), value, {});
        Node output = value.written();
        const QString description = childText(entry.value, "description").simplified();
        if (!description.isEmpty() || output.isMap())
            output = Node::map({{"value", output}});
        if (!description.isEmpty())
            output.set("description", Node::literal(description));
        output.comment = commentOf(section, entry);
        output.origin = entry.keyLocation;
        output.title = title;
        // Heat's callers see this output as the nested template's ID.
        const QString key = freeKey(entry.key == u"OS::stack_id" ? "id" : entry.key, sheet.outputs.values());
        sheet.outputs[entry.key] = key;
        sheet.file.outputs.set(key, output);
    } catch (const Unsupported &problem) {
        sheet.import.draft.leaveOut(sheet.file.outputs, {title, problem.why, entry.keyLocation});
    }
}

void convertSheet(Sheet &sheet)
{
    static const QStringList maps{"parameters", "conditions", "resources", "outputs"};
    static const QStringList others{"heat_template_version", "description", "parameter_groups"};
    QStringList heading{childText(sheet.root, "description").trimmed()};
    for (const YamlEntry &entry : sheet.root->entries) {
        heading += commentOf(*sheet.root, entry);
        const bool isRead = maps.contains(entry.key) && (entry.value->isMapping() || entry.value->isNull());
        if (!isRead && !others.contains(entry.key)) {
            sheet.import.draft.leaveOut(
                sheet.file.settings,
                {entry.key,
                 maps.contains(entry.key) ? Tr::tr("It must be a map.") : Tr::tr("HOT has no such section."),
                 entry.keyLocation});
        }
    }
    heading.removeAll(QString());
    sheet.file.comment = heading.join("\n\n");

    convertParameters(sheet);
    for (const YamlEntry &entry : entriesOf(child(sheet.root, "conditions")))
        sheet.conditions[entry.key] = sheet.newLocal(entry.key);
    declareResources(sheet);
    convertConditions(sheet);
    convertResources(sheet);
    const YamlPtr outputs = child(sheet.root, "outputs");
    for (const YamlEntry &entry : entriesOf(outputs))
        convertOutput(sheet, *outputs, entry);
}

QString identityOf(const QString &path)
{
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : QDir::cleanPath(file.absoluteFilePath());
}

Result<const Sheet *> readSheet(Import &import, const QString &path)
{
    const Result<YamlPtr> root = readSourceYaml(path, import.read);
    const Result<QString> version = root ? versionOf(*root) : Result<QString>(root.diagnostics());
    if (!version)
        return version.diagnostics();
    DraftFile &file =
        import.open.isEmpty() ? import.draft.stack() : import.draft.addModule(QFileInfo(path).baseName());
    auto &sheet = import.sheets[identityOf(path)];
    sheet = std::make_unique<Sheet>(Sheet{import, file, path, *root, *version});
    import.open += identityOf(path);
    convertSheet(*sheet);
    import.open.removeLast();
    return sheet.get();
}

Status readEnvironment(Import &import, const QString &path)
{
    const Result<YamlPtr> root = readSourceYaml(path, import.read);
    if (!root)
        return root.diagnostics();
    const auto leaveOut = [&](const YamlEntry &entry) {
        import.draft.leaveOut(import.draft.stack().settings,
                              {entry.key, Tr::tr("A stack file has no such setting."), entry.keyLocation});
    };
    for (const YamlEntry &section : (*root)->entries) {
        const bool isRegistry = section.key == u"resource_registry";
        if (!isRegistry && section.key != u"parameters" && section.key != u"parameter_defaults") {
            leaveOut(section);
            continue;
        }
        for (const YamlEntry &entry : section.value->entries) {
            const QString &target = entry.value->text;
            if (!isRegistry)
                (section.key == u"parameters" ? import.values : import.defaults)[entry.key] = entry.value;
            else if (!entry.value->isScalar() || entry.key == u"base_url")
                leaveOut(entry);
            else if (target.contains("::") || isUrl(target))
                import.registry[entry.key] = target;
            else
                import.registry[entry.key] = QFileInfo(path).absoluteDir().filePath(target);
        }
    }
    return Done{};
}

} // namespace

QString Sheet::pathOf(const QString &written) const
{
    if (written.startsWith("file:///"))
        return written.mid(qsizetype(std::size("file://")) - 1);
    if (isUrl(written))
        throw Unsupported{
            Tr::tr("It is at a URL, and an import fetches nothing. Download it, and name the file.")};
    return QDir::cleanPath(QFileInfo(path).dir().filePath(written));
}

const Sheet &nestedSheet(Import &import, const QString &path)
{
    if (import.open.contains(identityOf(path)))
        throw Unsupported{Tr::tr("The template %1 holds itself.").arg(QFileInfo(path).fileName())};
    if (const auto known = import.sheets.find(identityOf(path)); known != import.sheets.end())
        return *known->second;
    if (import.open.size() > limits::moduleDepth)
        throw Unsupported{Tr::tr("Templates are nested more than %1 deep here.").arg(limits::moduleDepth)};
    const Result<const Sheet *> sheet = readSheet(import, path);
    if (!sheet) {
        const Diagnostic &problem = sheet.diagnostics().first();
        throw Unsupported{
            Tr::tr("Its template cannot be read. %1: %2.").arg(problem.location.toString(), problem.message)};
    }
    return **sheet;
}

} // namespace sw::convert::heat

namespace sw::convert {

Result<Conversion> importHeat(const HeatSource &source, const QString &outPath, const SourceReader &read)
{
    heat::Import import{Draft(outPath, QFileInfo(source.templateFile).completeBaseName()), read};
    for (const QString &file : source.environmentFiles) {
        if (const Status done = heat::readEnvironment(import, file); !done)
            return done.diagnostics();
    }
    if (const auto sheet = heat::readSheet(import, source.templateFile); !sheet)
        return sheet.diagnostics();
    return import.draft.finish();
}

} // namespace sw::convert
