#pragma once

#include "model/convert/heat/Sheet.h"

namespace sw::convert::heat {

/// Turns a template's values, with their intrinsic functions, into terms. It throws Unsupported.
class Translator {
public:
    /// Locals that it makes up are named after `owner`.
    Translator(Sheet &sheet, QString owner) : m_sheet(sheet), m_owner(std::move(owner)) {}

    Term value(const YamlPtr &node);
    Term condition(const YamlPtr &node);
    /// From now on this stands for that in all text, as `%index%` does.
    void bind(const QString &placeholder, const Term &value) { m_bindings.emplace_back(placeholder, value); }
    /// From now on, resources with this condition count as there.
    void assume(const YamlPtr &condition);

private:
    using Replacements = std::vector<std::pair<QString, Term>>;
    using Function = Term (Translator::*)(const YamlPtr &);

    // Translator.cpp
    Term untagged(const YamlPtr &node);
    Term substituted(const QString &text, Replacements replacements) const;
    Term withBindings(Term computed, const QString &knownText) const;
    Term getParam(const YamlPtr &arguments);
    /// As file() will give it.
    Result<QString> textOfFile(const QString &path) const;
    Term getFile(const YamlPtr &arguments);
    Term conditional(const YamlPtr &arguments);
    Term repeat(const YamlPtr &arguments);
    Term reference(const YamlPtr &arguments);
    Term inLocal(const Term &term);
    std::vector<Term> argumentsOf(const YamlPtr &list, qsizetype least, qsizetype most);

    // Functions.cpp
    Term strReplace(const YamlPtr &arguments);
    Term legacyReplace(const YamlPtr &arguments);
    Term replaced(const YamlPtr &pattern, const YamlPtr &params);
    Term listJoin(const YamlPtr &arguments);
    Term strSplit(const YamlPtr &arguments);
    Term select(const YamlPtr &arguments);
    Term listConcat(const YamlPtr &arguments);
    Term listConcatUnique(const YamlPtr &arguments);
    Term mapMerge(const YamlPtr &arguments);
    Term mapReplace(const YamlPtr &arguments);
    Term filter(const YamlPtr &arguments);
    Term contains(const YamlPtr &arguments);
    Term digest(const YamlPtr &arguments);
    Term makeUrl(const YamlPtr &arguments);

    // Attributes.cpp
    Term getResource(const YamlPtr &arguments);
    Term getAttr(const YamlPtr &arguments);
    const Declared &declared(const Term &name) const;
    Term guarded(const Declared &resource, Term term) const;

    // Yaql.cpp
    Term yaql(const YamlPtr &arguments);

    Sheet &m_sheet;
    QString m_owner;
    Replacements m_bindings;
    QStringList m_assumed;
};

} // namespace sw::convert::heat
