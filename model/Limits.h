#pragma once

#include <QtGlobal>

/// Bounds on users' input, well above real use. Past one, the refusal is quick and names it.
namespace sw::limits {

constexpr qint64 fileBytes = qint64(8) << 20;
/// An exported state holds each object several times over.
constexpr qint64 stateFileBytes = qint64(256) << 20;
constexpr int yamlNesting = 64;
/// Nodes in a document, counting those behind an alias each time it is used.
constexpr qint64 yamlNodes = 1'000'000;
/// Characters in a document's scalars, counted likewise.
constexpr qint64 yamlCharacters = qint64(32) << 20;
constexpr int expressionDepth = 100;
/// Value::weight() of any result.
constexpr qint64 resultWeight = qint64(8) << 20;
/// Value::depth() of any result.
constexpr int resultDepth = 128;
/// Value::weight() of everything that one pass over a stack computes.
constexpr qint64 stackWeight = qint64(96) << 20;
/// Evaluation steps in one pass over a stack.
constexpr qint64 evaluationSteps = 20'000'000;
constexpr int groupSize = 10'000;
/// Objects in a stack, shorthands and servers' ports included.
constexpr int objects = 50'000;
constexpr int moduleDepth = 16;
/// Instances of modules in a stack, at all depths.
constexpr int moduleInstances = 10'000;

} // namespace sw::limits
