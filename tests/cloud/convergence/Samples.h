#pragma once

#include "model/kinds/Kind.h"

namespace sw::test {

/// Two values of one field; see README.md.
struct FieldSample {
    const Field *field = nullptr;
    Value::List values;
    Value::List holds;
    QString get;
    QString planned;
    bool unseen = false;
    bool stays = false;
    bool sandboxOnly = false;
    Value onLab;

    /// Whether the last round takes it out of the file.
    bool isCleared() const;
};

struct Sample {
    QString key;
    const Kind *kind = nullptr;
    Value::Map with;
    QList<FieldSample> fields;
    QString action;
};

enum class Round { First, Second, Cleared };

struct Samples {
    /// From every file in the folder "samples". What is wrong with one fails the test.
    static Samples read();

    /// Such as "port.fixed_ips.subnet", for each field of a cloud kind that no sample has.
    QStringList unsampled() const;
    void keepWhatTheLabCanDo();
    /// What follows "resources:", with an output for the ID of each lookup.
    QByteArray resources(Round round) const;

    Value::Map files;
    Value::Map given;
    QList<Sample> samples;
};

} // namespace sw::test
