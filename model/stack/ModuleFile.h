#pragma once

#include "model/stack/DocumentReader.h"

namespace sw {

/// What a stack's file and a module's have in common. The modules that it uses are not yet brought in.
struct FileContents {
    YamlPtr root;
    QList<Variable> variables;
    QList<Block> blocks;
};

/// Reads `variables`, `locals`, `resources` and `outputs`.
FileContents readContents(DocumentReader &reader, const YamlPtr &root);
/// Whether the file is of a format that this release reads. Only a stack's own file must say so.
bool checkFormat(DocumentReader &reader, const YamlNode &root);

/// The file that a module's `source` names. A folder stands for its module.yaml.
Result<QString> moduleFileOf(const QString &source, const QString &callerFile);
std::optional<FileContents> readModuleFile(DocumentReader &reader, const QByteArray &bytes,
                                           const QString &file);

/// By path: modules' files that are not on disk yet.
using UnsavedFiles = QHash<QString, QByteArray>;

std::shared_ptr<const Stack> parseStackWith(const QByteArray &bytes, const QString &file,
                                            const UnsavedFiles &unsaved, Diagnostics &diagnostics);

/// Adds the stack's own blocks to it, and after each module's those of that module's file.
void addWithModules(DocumentReader &reader, const FileContents &own, const UnsavedFiles &unsaved,
                    Stack &stack);

} // namespace sw
