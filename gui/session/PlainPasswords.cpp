#include "gui/session/PlainPasswords.h"

#include "model/Translation.h"
#include "model/stack/Template.h"

namespace sw {

bool isPlainPassword(const YamlPtr &node)
{
    return node && node->isScalar() && !node->isNull() && !node->text.isEmpty() && !isTemplate(node->text);
}

Diagnostics plainPasswords(const Sketch &sketch, const QString &file)
{
    Diagnostics warnings;
    for (const SketchResource &resource : sketch.resources) {
        const YamlPtr password = nodeAt(resource.node, {"ssh", "password"});
        if (!isPlainPassword(password))
            continue;
        warnings += Diagnostic::warning(
            "password-in-file",
            Tr::tr("Whoever can read this file can read the password of %1.").arg(resource.key),
            Tr::tr("Move it to a sensitive variable, with the lock beside it in the inspector."),
            {file, password->location.line, password->location.column});
    }
    return warnings;
}

} // namespace sw
