#include "gui/session/PlainPasswords.h"

#include "model/Translation.h"
#include "model/stack/Template.h"

#include <algorithm>

namespace sw {
namespace {

const QList<YamlPath> &passwordPlaces()
{
    static const QList<YamlPath> places{{"ssh", "password"},
                                        {"cloud_provider", "application_credential_secret"}};
    return places;
}

} // namespace

bool isPasswordKey(const QString &key)
{
    return std::ranges::any_of(passwordPlaces(), [&](const YamlPath &place) { return place.last() == key; });
}

bool isPlainPassword(const YamlPtr &node)
{
    return node && node->isScalar() && !node->isNull() && !node->text.isEmpty() && !isTemplate(node->text);
}

Diagnostics plainPasswords(const Sketch &sketch, const QString &file)
{
    Diagnostics warnings;
    for (const SketchResource &resource : sketch.resources) {
        for (const YamlPath &place : passwordPlaces()) {
            const YamlPtr password = nodeAt(resource.node, place);
            if (!isPlainPassword(password))
                continue;
            warnings += Diagnostic::warning(
                "password-in-file",
                Tr::tr("Whoever can read this file can read \"%1\" of %2.").arg(place.last(), resource.key),
                Tr::tr("Move it to a sensitive variable, with the lock beside it in the inspector."),
                {file, password->location.line, password->location.column});
        }
    }
    return warnings;
}

} // namespace sw
