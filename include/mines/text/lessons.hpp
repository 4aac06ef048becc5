#pragma once

// The name under which this header was released.
#include "mines/text/explanations.hpp"
