#pragma once

#include "model/edit/YamlPath.h"
#include "model/kinds/Kind.h"

/// What a stack file may hold at each place.
namespace sw::schema {

/// What the editors know of any module. A SketchModule adds the inputs and outputs of one.
const Kind &moduleKind();
/// A kind of resource, or `module`; null for any other name.
const Kind *kindCalled(const QString &name);
/// Null if the resource names no kind that there is.
const Kind *kindOf(const YamlPtr &resource);
/// A resource's field, or `depends_on` as a list of references to any kind. `kind` may be null.
const Field *resourceField(const Kind *kind, const QString &key);
/// The field that a path within a resource of this kind leads to. An index leads to its list's field.
const Field *fieldAt(const Kind *kind, const YamlPath &path);
/// The field that a lone value stands for: itself, or a record's bare key. Null gives null.
const Field *bareField(const Field *field);
/// The keys of the map at a path, in their usual order. Empty where the user chooses them.
QStringList keysAt(const Kind *kind, const YamlPath &path);

} // namespace sw::schema
