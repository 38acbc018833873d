#include "gui/inspector/ProblemPlaces.h"

#include "model/stack/Evaluation.h"

namespace sw {
namespace {

std::pair<int, int> lineAndColumn(const SourceLocation &place)
{
    return {place.line, place.column};
}

} // namespace

YamlPath pathOfPlace(const YamlPtr &root, const SourceLocation &place)
{
    const auto wanted = lineAndColumn(place);
    YamlPath path;
    for (YamlPtr node = root; node;) {
        // A block starts where its first part does, and what is said of that place is mostly about the whole.
        if (node->isMapping() && !path.isEmpty() && wanted == lineAndColumn(node->location))
            break;
        YamlPtr inner;
        QString step;
        for (const YamlEntry &entry : node->entries) {
            if (!entry.merged && lineAndColumn(entry.keyLocation) <= wanted)
                std::tie(inner, step) = std::tie(entry.value, entry.key);
        }
        for (qsizetype index = 0; index < node->items.size(); ++index) {
            if (lineAndColumn(node->items[index]->location) <= wanted)
                std::tie(inner, step) = std::pair(node->items[index], QString::number(index));
        }
        if (inner)
            path += step;
        // An alias leads to a node that was written earlier, and a key stands before its value.
        const bool enters = inner && lineAndColumn(inner->location) >= lineAndColumn(node->location)
                            && lineAndColumn(inner->location) <= wanted;
        node = enters ? inner : nullptr;
    }
    return path;
}

ProblemPlaces::ProblemPlaces(StackSession *session, QObject *parent) : QObject(parent), m_session(session)
{
    connect(session, &StackSession::problemsChanged, this, &ProblemPlaces::takeNote);
    connect(session, &StackSession::inspected, this, &ProblemPlaces::takeNote);
    connect(session->document(), &Document::sketched, this, [this] {
        // A file that has just been opened may be checked before it is sketched.
        if (!m_root && m_placed.isEmpty() && !m_session->problems().isEmpty())
            takeNote();
    });
}

void ProblemPlaces::takeNote()
{
    m_placed.clear();
    m_root = m_session->document()->sketch()->root;
    emit changed();
}

const QList<PlacedProblem> &ProblemPlaces::all()
{
    const YamlPtr root = std::exchange(m_root, {});
    if (!root || m_session->document()->isBroken())
        return m_placed;
    const std::shared_ptr<const Sketch> sketch = m_session->document()->sketch();
    for (const Diagnostic &problem : m_session->problems()) {
        const bool inFile = problem.location.line > 0 && problem.location.file == m_session->options().file;
        YamlPath path = inFile ? pathOfPlace(root, problem.location) : YamlPath();
        if (!problem.address.isEmpty() && path.value(0) != u"resources")
            path = {"resources", keyOfAddress(problem.address)};
        if (!path.isEmpty()) {
            m_placed += {path, problem};
            continue;
        }
        for (const SketchResource &resource : sketch->resources) {
            if (resource.bringsIn(problem.location.file))
                m_placed += {{"resources", resource.key, "source"}, problem};
        }
    }
    return m_placed;
}

} // namespace sw
