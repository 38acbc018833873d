#include "model/stack/ModuleFile.h"

#include "model/Translation.h"

#include <QDir>
#include <QRegularExpression>

namespace sw {

Result<QString> moduleFileOf(const QString &source, const QString &callerFile)
{
    static const QRegularExpression remote(R"(\A([A-Za-z][A-Za-z0-9+.-]+:(//|:)|[\w.-]+@[\w.-]+:))");
    const QString example =
        Tr::tr("Give the path of the module's file, such as \"source: modules/web.yaml\".");
    if (source.trimmed().isEmpty())
        return Diagnostic::error("missing-field", Tr::tr("A module needs a \"source\"."), example);
    if (isTemplate(source)) {
        return Diagnostic::error("invalid-value",
                                 Tr::tr("\"source\" takes a path as it is, and no expression."),
                                 Tr::tr("To choose between modules, write both, each with \"enabled\"."));
    }
    if (source.contains(remote)) {
        return Diagnostic::error("remote-module",
                                 Tr::tr("A module must be a file on this machine, not a URL."),
                                 Tr::tr("Copy it beside the stack, and give its path."));
    }
    const QString path = QString(source).replace('\\', '/');
    const QString file = QDir::cleanPath(path.startsWith("~/") ? QDir::homePath() + path.mid(1)
                                                               : QFileInfo(callerFile).dir().filePath(path));
    return QFileInfo(file).isDir() ? QDir::cleanPath(file + "/module.yaml") : file;
}

std::optional<FileContents> readModuleFile(DocumentReader &reader, const QByteArray &bytes,
                                           const QString &file)
{
    const YamlPtr root = parseYaml(bytes, file, reader.diagnostics());
    if (!reader.expectMap(root, Tr::tr("A module's file"),
                          "{stackwright: 1, variables: {...}, resources: {...}}")
        || !checkFormat(reader, *root))
        return std::nullopt;
    // A whole stack can serve as a module.
    reader.checkKeys(
        *root, Tr::tr("a module's file"),
        {"stackwright", "name", "cloud", "variables", "environments", "locals", "resources", "outputs"});
    for (const YamlEntry &entry : root->entries) {
        if (entry.key == "cloud" || entry.key == "environments") {
            reader.diagnostics() += Diagnostic::warning(
                "unused-in-module", Tr::tr("\"%1\" has no effect in a module.").arg(entry.key),
                Tr::tr(
                    "Only the stack's own file chooses the cloud. Give a module its values with \"inputs\"."),
                entry.keyLocation);
        }
    }
    return readContents(reader, root);
}

} // namespace sw
