#pragma once

#include "core/base/Fault.h"

namespace arcferry {

/// The fixed facts about one kind of fault. The texts are translation sources in the context "Fault".
struct FaultWording {
    const char* name;
    Blame blame;
    Stage stage;
    const char* message;
    const char* remedy;
};

FaultWording wordingOf(FaultCode code);

} // namespace arcferry
