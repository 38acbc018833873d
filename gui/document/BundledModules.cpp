#include "gui/document/BundledModules.h"

#include "model/Translation.h"
#include "model/yaml/Yaml.h"

#include <QDir>
#include <QMap>
#include <QSaveFile>

namespace sw {

Status copyBundledModules(const QStringList &files, const QString &stackFile)
{
    QMap<QString, QByteArray> missing;
    for (const QString &file : files) {
        if (!file.startsWith(bundledFolder) || !QFileInfo(file).isFile())
            continue;
        const Result<QByteArray> bytes = readUserFile(file);
        if (!bytes)
            return bytes.diagnostics();
        const QString target = QFileInfo(stackFile).dir().filePath(file.mid(bundledFolder.size()));
        if (!QFileInfo::exists(target)) {
            missing[target] = *bytes;
        } else if (const Result<QByteArray> present = readUserFile(target); !present || *present != *bytes) {
            return Diagnostic::error("module-in-the-way",
                                     Tr::tr("The stack brings its own %1, and another is there already.")
                                         .arg(QDir::toNativeSeparators(target)),
                                     Tr::tr("Nothing was saved. Save the stack in another folder."));
        }
    }
    for (const auto &[target, bytes] : missing.asKeyValueRange()) {
        QSaveFile file(target);
        QFileInfo(target).dir().mkpath(".");
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
            return Diagnostic::error("file-unwritable",
                                     Tr::tr("%1 could not be saved: %2.")
                                         .arg(QDir::toNativeSeparators(target), file.errorString()),
                                     Tr::tr("Save the stack in a folder that you can write to."));
        }
    }
    return Done{};
}

} // namespace sw
